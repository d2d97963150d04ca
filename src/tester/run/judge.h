// Gives the program one input, and judges what it does. One such run is a trial.
#ifndef TESTER_RUN_JUDGE_H
#define TESTER_RUN_JUDGE_H

#include "core/solver.h"
#include "format/format.h"
#include "format/notation.h"
#include "tester/options.h"
#include "tester/run/capture.h"
#include "tester/run/mirror.h"

typedef enum {
	VERDICT_RIGHT,
	VERDICT_WRONG_NUMBER,
	VERDICT_NO_ANSWER,
	VERDICT_OTHER_TEXT,
	VERDICT_FLOOD, // Its output file grew beyond all reason.
	VERDICT_CRASH,
	VERDICT_TIMEOUT,
} Verdict;

typedef struct {
	Verdict verdict;
	int signal, status; // of a crash
	double number;      // a right or wrong one, and otherwise 0
} Outcome;

typedef struct {
	Board board;
	Solution solution;
	Outcome outcome;
	double seconds;
	Capture answer, errors;
	const char *answer_file; // NULL for standard output
	FileNames other_files;   // that the program wrote
} Trial;

typedef struct {
	const Options *options;
	Solver *solver;
	Mirror *scratch;
} Judge;

// Ends the tester if it fails. From now on, signals wait for a run or for judge_close.
Judge judge_open(const Options *options, Solver *solver, Mirror *scratch);
void judge_close(void);

// Runs the program on a board that can be gathered, written in the given format. Ends the tester
// if the program cannot be started, or if a signal says so.
void judge_run(const Judge *judge, const Board *board, const Format *input, Trial *trial);

// Returns the format in which the real judge of that form of the task writes its input.
static inline const Format *input_format(bool is_usaco)
{
	return is_usaco ? &format_usaco_judge : &format_line;
}

// Returns the board as the program gets it in that format.
Span input_text(const Format *input, const Board *board, char storage[BOARD_ROOM]);

// Two wrong numbers count as the same way to fail, whatever they are.
static inline bool ends_same_way(Outcome a, Outcome b)
{
	return a.verdict == b.verdict && a.signal == b.signal && a.status == b.status;
}

#endif
