// A probe is a run that is made after the test, to learn more about a failure. Each stage of that
// work has an allowance, so that a slow program cannot keep its author waiting for long.
#ifndef TESTER_PROBE_H
#define TESTER_PROBE_H

#include "tester/log.h"

enum { STAGE_SECONDS = 30 };

typedef struct {
	const Judge *judge;
	Log *log;
	const char *stage; // for the line of progress
	int runs;
	double seconds_left;
	int timeouts_left;
} Prober;

Prober prober_start(const Judge *judge, Log *log, const char *stage, int most_timeouts);
bool prober_is_spent(const Prober *prober);

// Runs the program on the board in this format, and logs the trial if that is the test's own
// format. Returns false, without a run, if the allowance is spent.
bool probe_as(Prober *prober, const Board *board, const Format *input, Trial *trial);

// Does the same in the test's own format.
bool probe(Prober *prober, const Board *board, Trial *trial);

// A run that takes over half the limit might have timed out on another try.
bool is_near_time_limit(const Prober *prober, const Trial *trial);

// Returns the board's entry, after a run if it had none. Returns NULL if no run is allowed.
const Entry *probe_once(Prober *prober, const Board *board);

#endif
