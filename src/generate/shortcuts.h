// A shortcut is a known way to get this puzzle wrong: the formula of camelot(7) with one
// restriction. Most come in several variants, such as one for each radius of a search. A board
// exposes a variant if that variant's answer is not the minimum.
#ifndef GENERATE_SHORTCUTS_H
#define GENERATE_SHORTCUTS_H

#include "core/distances.h"
#include "core/solver.h"

typedef enum {
	NO_SHORTCUT = -1,
	PICKUP_NEAR_KING,
	SHORT_WALK,
	PICKUP_ON_THE_WAY,
	PICKUP_AT_A_START,
	NEAREST_CARRIER,
	NO_DIAGONAL_STEPS,
	ALWAYS_CARRIES,
	NEVER_CARRIES,
	SQUARE_BEFORE_KING,
	SQUARE_NEAR_KING,
	SQUARE_NEAR_CENTRE,
	SKIPS_FIRST_COLUMN,
	SKIPS_LAST_COLUMN,
	SKIPS_FIRST_ROW,
	SKIPS_LAST_ROW,
	IGNORES_EDGES,
	DROPS_KNIGHT_UNDER_KING,
	COUNTS_LAST_KNIGHT_TWICE,
	SHORTCUT_COUNT
} Shortcut;

typedef struct {
	Shortcut shortcut;
	int number; // from 0; it is the radius if the shortcut has one
} Variant;

enum { MOST_VARIANTS = MAX_ROWS }; // of one shortcut

// The variants that one program takes together, at most one of each shortcut.
typedef struct {
	int count;
	Variant list[SHORTCUT_COUNT];
} Variants;

typedef struct {
	char text[128];
} Clause;

// A solved board, ready for shortcuts to be tried on it.
typedef struct {
	const Board *board;
	Solution solution;
	Solver *solver;
	const CostMap *map; // NULL until it is needed, which on most boards it never is
	Distances *distances;
} Analysis;

static inline bool is_same_variant(Variant a, Variant b)
{
	return a.shortcut == b.shortcut && a.number == b.number;
}

bool shortcut_has_radius(Shortcut shortcut);

// Whether it changes the puzzle and does not only restrict it, so that it can answer too little.
bool shortcut_may_undercount(Shortcut shortcut);

// How many of its variants can be wrong on boards up to this size.
int shortcut_variant_count(Shortcut shortcut, Size size);

// What the variant does. This ends the sentence "It answers as a solver does that ...".
Clause variant_habit(Variant variant);

// What all boards that expose the variant have in common. This ends "The boards where ...".
Clause variant_weakness(Variant variant);

// What a shortcut with a radius finds at just that radius. This ends "This board needs ...".
Clause variant_reach(Variant variant);

Variants variants_without(const Variants *variants, Variant unwanted);

// The rest is in wrong_solver.c.

// Returns false if the board is impossible. The analysis lasts until the solver's next map.
bool analyse(Analysis *analysis, Solver *solver, Distances *distances, const Board *board);

bool variant_is_exposed(Variant variant, Analysis *analysis);

// Variants that each get a board right may still get it wrong together.
bool variants_are_exposed(const Variants *variants, Analysis *analysis);

// Returns IMPOSSIBLE if the variant leaves no way to gather. A solver may then do anything.
int32_t variant_answer(Variant variant, Analysis *analysis);

#endif
