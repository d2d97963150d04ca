// The known ways to get this puzzle wrong. Each is the formula of camelot(7) with one restriction.
// A board is adversarial if a shortcut gets it wrong, and a program is diagnosed if a shortcut
// gives all its answers.
#ifndef GENERATE_SHORTCUTS_H
#define GENERATE_SHORTCUTS_H

#include "core/distances.h"
#include "core/solver.h"

typedef enum {
	PICKUP_NEAR_KING,
	PICKUP_NEAR_KING_NO_WALK,
	PICKUP_ON_THE_WAY,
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
	MISTAKES
} Mistake;

typedef struct {
	Mistake mistake;
	int variant; // from 0: the radius of its search, or one of the ways to make this mistake
} Shortcut;

enum { MOST_VARIANTS = MAX_ROWS };

typedef struct {
	char text[128];
} Description;

// A solved board, ready for shortcuts to be tried on it.
typedef struct {
	const Board *board;
	Solution solution;
	const CostMap *map;
	Distances *distances;
} Analysis;

bool mistake_has_radius(Mistake mistake);

// How many variants can be wrong on boards up to this size.
int mistake_variants(Mistake mistake, Size size);

// Ends the sentence "It answers as a solver does that ...".
Description shortcut_describe(Shortcut shortcut);

// Returns false if the board is impossible. The analysis lasts until the solver's next map.
bool analyse(Analysis *analysis, Solver *solver, Distances *distances, const Board *board);

// Whether a solver that takes this shortcut prints `moves`.
bool shortcut_answers(Shortcut shortcut, const Analysis *analysis, int32_t moves);

// Whether it leaves no way to gather at all. A solver that takes it may then do anything.
bool shortcut_is_stuck(Shortcut shortcut, const Analysis *analysis);

#endif
