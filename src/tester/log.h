// What the program did on each board so far. The findings and the report rest on this.
#ifndef TESTER_LOG_H
#define TESTER_LOG_H

#include "format/notation.h"
#include "generate/uniform.h"
#include "tester/suspects.h"

enum { MOST_ENTRIES = 8192 }; // Beyond this, each new entry takes the place of the oldest.

// The ways in which one board can be larger than another.
typedef enum { ROWS, COLUMNS, SQUARES, OBLONGNESS, KNIGHTS, MEASURES } Measure;

typedef struct {
	uint64_t board_hash, answer_hash;
	char board_name[SHORT_BOARD_LENGTH + 1];
	int measures[MEASURES];
	int32_t minimum;
	Outcome outcome;
	double seconds;
	bool mentions_minimum;       // anywhere in its answer
	bool has_unreachable_square; // for the knights; it is worked out only for a failure
} Entry;

typedef struct {
	int count;
	uint64_t added;
	Entry entries[MOST_ENTRIES];
	Suspects suspects;
} Log;

// Ends the tester if memory is short. Dispose of it with free.
Log *log_new(void);

// A board is logged only once, so that no count is swollen by repeats.
void log_add(Log *log, Solver *solver, const Trial *trial);

// Returns NULL if the board has not been tried.
const Entry *log_find(const Log *log, const Board *board);

// Counts the boards whose measure is within the range.
Tally log_tally(const Log *log, Measure measure, Range range);

// Whether the program has failed on several boards, and every one of them has a square that the
// knights cannot reach.
bool log_blames_unreachable_squares(const Log *log);

// OBLONGNESS is 0 for a square board, and 1 for any other.
int measure_of(const Board *board, Measure measure);

static inline bool is_right(const Entry *entry)
{
	return entry->outcome.verdict == VERDICT_RIGHT;
}

#endif
