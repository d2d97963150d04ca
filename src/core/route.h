// An optimal sequence of moves to a solved board's gathering square.
#ifndef CORE_ROUTE_H
#define CORE_ROUTE_H

#include "core/fare.h"
#include "core/packed.h"

enum { LONGEST_8X8_PATH = 6 };

// Zeroed memory is a valid Router.
typedef struct {
	Route route;
	CellSet goals_filled;
	Move paths_8x8[CELLS][CELLS][LONGEST_8X8_PATH]; // by goal, then by start
} Router;

// The route lasts until the next call.
const Route *route_plan(Router *router, Distances *distances, const Board *board, Square goal);

#endif
