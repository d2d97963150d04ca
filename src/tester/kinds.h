// Kinds of board, such as those with more than 26 rows, or those where a knight must make a detour.
// The tester looks for a kind on which the program fails far more often than on the others.
#ifndef TESTER_KINDS_H
#define TESTER_KINDS_H

#include "generate/shortcuts.h"

// The order matters: the counts come first, and the last two stay last. Of two kinds that fit the
// runs equally well, the earlier one is the lead.
typedef enum {
	// These four are counts.
	ROWS,
	COLUMNS,
	SQUARES,
	KNIGHTS,
	// A board has each of these, which is 1, or lacks it, which is 0.
	HAS_ONE_ROW,
	HAS_ONE_COLUMN,
	IS_OBLONG,
	HAS_UNREACHABLE_SQUARE,
	HAS_LONE_KING,
	EXPOSES_VARIANT,
} Trait;

// The boards on which a trait is above a limit.
typedef struct {
	Trait trait;
	int limit;       // only for a count
	Variant variant; // only for EXPOSES_VARIANT
} Kind;

// All the traits of one board.
typedef struct {
	int values[EXPOSES_VARIANT];
	bool exposes[SHORTCUT_COUNT][MOST_VARIANTS];
} Traits;

// Returns false if the board is impossible.
bool find_traits(Solver *solver, const Board *board, Traits *traits);

static inline bool is_count(Trait trait)
{
	return trait <= KNIGHTS;
}

static inline bool is_of_kind(const Traits *traits, Kind kind)
{
	if (kind.trait == EXPOSES_VARIANT)
		return traits->exposes[kind.variant.shortcut][kind.variant.number];
	return traits->values[kind.trait] > kind.limit;
}

#endif
