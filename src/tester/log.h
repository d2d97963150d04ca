// One run for each board: the program's first failure on it, or else its first run. The findings
// and all their counts rest on this, so no board ever leaves it.
#ifndef TESTER_LOG_H
#define TESTER_LOG_H

#include "tester/run/judge.h"

// Zeroed memory is an empty Log.
typedef struct {
	int count;
	Run **runs;
} Log;

typedef struct {
	int boards, failures;
} Tally;

// The boards of one kind, and all the others.
typedef struct {
	Tally inside, outside;
} Split;

// Copies the run, unless the log has one to keep for its board. Ends the tester if memory is short.
void log_add(Log *log, const Run *run);
void log_free(Log *log);

// Returns NULL if the board has not been tried.
const Run *log_find(const Log *log, const Board *board);

// Counts all the boards.
Tally log_tally(const Log *log);

// Counts the boards inside and outside a kind. If `like` is not NULL, this leaves out the failures
// that cannot share a cause with that one, and the boards from shrinking, which are all alike.
Split log_split(const Log *log, Kind kind, const Run *like);

// Whether the run is a failure that this trait could cause together with another failure. It must
// have knights and end in the same way. A shortcut errs in one direction, but a fault of size can
// give any wrong number.
static inline bool may_share_cause(const Run *run, const Run *failure, Trait trait)
{
	const bool are_numbers =
		is_number(run->verdict) && is_number(failure->verdict) && trait != EXPOSES_VARIANT;
	return run->verdict != VERDICT_RIGHT && run->board.knight_count > 0 &&
	       (are_numbers || ends_same_way(run, failure));
}

// Returns the run with fewer knights, then with fewer squares, and otherwise `best`, which may be
// NULL.
static inline const Run *simpler_of(const Run *best, const Run *run)
{
	if (best && best->board.knight_count == run->board.knight_count)
		return size_area(run->board.size) < size_area(best->board.size) ? run : best;
	return best && best->board.knight_count < run->board.knight_count ? best : run;
}

static inline void tally_add(Tally *tally, const Run *run)
{
	tally->boards++;
	tally->failures += run->verdict != VERDICT_RIGHT;
}

static inline bool mostly_fails(Tally tally)
{
	return 2 * tally.failures > tally.boards;
}

#endif
