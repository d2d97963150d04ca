// The state of a test, and the two ways to run the program: for the score, or as a probe.
//
// A probe is a run that is made after a failure, to learn more about it. Each step of that work
// has an allowance of time and timeouts, so that a slow program cannot keep its author waiting.
#ifndef TESTER_TESTER_H
#define TESTER_TESTER_H

#include "tester/boards.h"
#include "tester/log.h"

enum { ALLOWED_SECONDS = 30 };

// A long test logs only this many boards, to bound its memory. Probes are always logged.
enum { MOST_LOGGED = 4096 };

typedef struct {
	const char *name; // of the step, for the line of progress
	int timeouts_left, runs;
	double seconds; // that its runs have taken
	bool is_shrinking;
} Allowance;

typedef struct {
	const Options *options;
	Solver *solver;
	Boards boards;
	Judge judge;
	Log log;
	int scored_in_log; // The log starts with this many boards that counted for the score.
	bool has_unlogged_runs;
	Run latest, shown; // The report is about the failure that is shown.
	Transcript latest_transcript, shown_transcript;
	Allowance allowance;
} Tester;

// Ends the tester if memory is short. The caller opens and closes the judge.
Tester *tester_new(const Options *options);
void tester_free(Tester *tester);

// Runs the program on a board that can be gathered, and returns the run as `latest`. It is logged
// unless MOST_LOGGED boards are there.
const Run *tester_run(Tester *tester, const Board *board);

// Makes the latest run the one that is shown, and sees that it is in the log.
void tester_show_latest(Tester *tester);

// Whether the step has used up its time or its timeouts.
bool allowance_is_spent(const Tester *tester);

// Works like tester_run, but returns NULL without a run if the allowance is spent.
const Run *probe(Tester *tester, const Board *board);

// Does the same with any input. A run in another form or spacing than the test's is not logged.
const Run *probe_as(Tester *tester, const Board *board, Input input);

// Whether the run finished, but took so long that it might time out on another try.
bool is_near_time_limit(const Tester *tester, const Run *run);

#endif
