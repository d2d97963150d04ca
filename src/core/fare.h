// What it costs to gather on one given square: each knight's jumps, plus the king's fare. His fare
// is the moves that he adds, on foot or by way of a pick-up. The answer to a board is the least
// such cost, and the two solvers are only faster ways to find it.
#ifndef CORE_FARE_H
#define CORE_FARE_H

#include "core/distances.h"

// Returns the fewest moves that gather every piece on `goal`, or IMPOSSIBLE. The distances must be
// set to the board's size.
int32_t gathering_cost(Distances *distances, const Board *board, Square goal);

// Returns the king's cheapest way to a goal that every knight can reach.
Ride ride_cheapest(Distances *distances, const Board *board, Square goal, DistanceMap to_goal);

// Lists the squares exactly `steps` from the king where it can pay to pick him up, and returns how
// many there are. Once there are none, there are none farther out.
int pickups_at(Size size, Square king, int steps, Square pickups[static 8]);

#endif
