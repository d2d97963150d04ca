// How a shortcut is defined. shortcuts.c has the definitions, and wrong_solver.c obeys them.
#ifndef GENERATE_DEFINITION_H
#define GENERATE_DEFINITION_H

#include "generate/shortcuts.h"

enum { MOST_WEAKNESSES = 6 };
_Static_assert((int)MOST_WEAKNESSES <= MOST_VARIANTS, "each weakness belongs to a variant");

// A solver makes these choices in this order, and a shortcut may restrict any of them.
typedef enum { CHOICE_OF_GOAL, CHOICE_OF_CARRIER, CHOICE_OF_PICKUP, CHOICES } Choice;

// Other shortcuts change how moves are counted. These are bits.
enum {
	NO_LONE_WALK = 1,
	STRAIGHT_STEPS = 2,
	LAST_KNIGHT_TWICE = 4,
	NO_EDGES = 8,
	NO_KNIGHT_UNDER_KING = 16,
};

typedef struct Definition Definition;

// One way to gather, with the choices that have been made so far.
typedef struct {
	const Definition *definition;
	int variant; // its number
	Analysis *analysis;
	const Board *board;
	Square goal, pickup;
	int carrier, detour;
} Attempt;

// A definition restricts only what it mentions. In its clauses, # stands for a number of steps.
struct Definition {
	const char *habit;
	const char *habit_at_0;                  // if the first variant needs other words
	const char *weaknesses[MOST_WEAKNESSES]; // one for each variant, or for radius 0 and the rest
	const char *warning;                     // only for a shortcut with a radius
	bool (*allows[CHOICES])(const Attempt *attempt);
	unsigned changes;
};

const Definition *definition_of(Shortcut shortcut);

static inline const CostMap *analysis_map(Analysis *analysis)
{
	if (!analysis->map)
		analysis->map = solver_map(analysis->solver, analysis->board);
	return analysis->map;
}

#endif
