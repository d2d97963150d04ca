// Gives the program one board, and judges what it does.
#ifndef TESTER_JUDGE_H
#define TESTER_JUDGE_H

#include "format/format.h"
#include "tester/capture.h"
#include "tester/options.h"
#include "tester/process.h"
#include "tester/scratch.h"
#include "tester/suspects.h"

typedef enum { VERDICT_OK, VERDICT_WRONG, VERDICT_CRASHED, VERDICT_TIMEOUT } Verdict;

typedef struct {
	Board board;
	Solution solution;
	Verdict verdict;
	Ending ending;
	Capture answer, errors;
	const char *answer_file; // NULL for standard output
} Trial;

typedef struct {
	const Options *options;
	Solver *solver;
	Scratch scratch;
	bool shows_progress;
	int timeouts;
	Suspects suspects;
} Judge;

// Ends the tester if it fails. Signals wait for a run, or for judge_close.
Judge *judge_open(const Options *options);

// Removes the scratch directory. The judge's solver can still be used.
void judge_close(const Judge *judge);
void judge_free(Judge *judge);

// Runs the program on a board that can be gathered. Ends the tester if it cannot, or is told to.
void judge_run(Judge *judge, const Board *board, Trial *trial);

// Replaces the line of progress, on a terminal only.
PRINTF_LIKE(2, 3) void judge_progress(const Judge *judge, const char *format, ...);

// The board as the program gets it.
void write_input(Buffer *out, const Options *options, const Board *board);

#endif
