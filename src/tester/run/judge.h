// Gives the program one input, and judges what it does.
#ifndef TESTER_RUN_JUDGE_H
#define TESTER_RUN_JUDGE_H

#include "format/format.h"
#include "format/notation.h"
#include "tester/kinds.h"
#include "tester/options.h"
#include "tester/run/capture.h"
#include "tester/run/command.h"
#include "tester/run/mirror.h"

typedef enum {
	VERDICT_RIGHT,
	VERDICT_TOO_HIGH, // "nan" counts as this too.
	VERDICT_TOO_LOW,
	VERDICT_NO_ANSWER,
	VERDICT_OTHER_TEXT,
	VERDICT_FLOOD, // Its output file grew beyond all reason.
	VERDICT_CRASH,
	VERDICT_TIMEOUT,
} Verdict;

// How the program gets its board. Without a spacing, it is written as that form's judge writes it.
typedef struct {
	bool is_usaco;
	const Spacing *spacing;
} Input;

// One run of the program on one board.
typedef struct {
	Board board;
	Solution solution;
	Traits traits;
	bool is_from_shrinking;

	Verdict verdict;
	Verdict answer_verdict; // what the verdict would be, had the program ended well
	int signal, status;     // of a crash
	double number;          // its answer, if that is a number
	double seconds;
	uint64_t answer_hash;
	bool mentions_minimum; // anywhere in its answer
} Run;

// What the program wrote in one run.
typedef struct {
	Capture output, errors, file;
	const char *file_name; // of the task's output file, or NULL if it made none
	FileNames other_files;
} Transcript;

typedef struct {
	const Options *options;
	Mirror scratch;
	Command command;
	bool gives_only_usaco_file; // and neither CAMELOT.IN nor standard input
} Judge;

// Makes the scratch directory, or ends the tester. From now on, signals wait for a run or for
// judge_close.
Judge judge_open(const Options *options);
void judge_close(const Judge *judge);

// Runs the program on the run's solved board, written in the given way, and fills in the rest of
// the run. Ends the tester if the program cannot be started, or if a signal says so.
void judge_run(Judge *judge, Input input, Run *run, Transcript *transcript);

// Returns the board as the program gets it.
Span input_text(Input input, const Board *board, char storage[BOARD_ROOM]);

// Returns the output file if the program made one, and otherwise its standard output.
static inline const Capture *answer_in(const Transcript *transcript)
{
	return transcript->file_name ? &transcript->file : &transcript->output;
}

static inline bool is_number(Verdict verdict)
{
	return verdict <= VERDICT_TOO_LOW;
}

// Two numbers that are both too high count as the same way to fail, and so do two that are too low.
static inline bool ends_same_way(const Run *a, const Run *b)
{
	return a->verdict == b->verdict && a->signal == b->signal && a->status == b->status;
}

#endif
