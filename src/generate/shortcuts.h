// A shortcut is a known way to get this puzzle wrong: the formula of camelot(7) with one
// restriction. Most come in several variants, such as one for each radius of a search. A board
// exposes a variant if that variant's answer is not the minimum.
#ifndef GENERATE_SHORTCUTS_H
#define GENERATE_SHORTCUTS_H

#include "base/text.h"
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

// A solved board, ready for shortcuts to be tried on it.
typedef struct {
	const Board *board;
	Solution solution;
	Solver *solver;
	const CostMap *map; // NULL until it is needed, which on most boards it never is
	Distances *distances;
} Analysis;

bool shortcut_has_radius(Shortcut shortcut);

// Whether it can answer less than the minimum.
bool shortcut_may_undercount(Shortcut shortcut);

// How many of its variants can be wrong on boards up to this size.
int shortcut_variant_count(Shortcut shortcut, Size size);

// Says what the variant does, to end the sentence "It answers as a solver does that ...".
Text variant_habit(Variant variant);

// Says what the boards that expose the variant have in common, to end "The boards where ...". A
// variant that is too like another to be a kind of board of its own has no such words.
bool variant_has_weakness(Variant variant);
Text variant_weakness(Variant variant);

// For a shortcut with a radius, returns a fact about the puzzle that shows that a wider one is no
// cure. It must not imply that the program has a radius.
const char *shortcut_warning(Shortcut shortcut);

// The rest is in wrong_solver.c.

// Returns false if the board is impossible. The analysis lasts until the solver's next board.
bool analyse(Analysis *analysis, Solver *solver, const Board *board);

bool variant_is_exposed(Variant variant, Analysis *analysis);

// Returns IMPOSSIBLE if the variant leaves no way to gather. A solver may then do anything.
int32_t variant_answer(Variant variant, Analysis *analysis);

#endif
