// The cheapest way to bring the king to one given square: on foot, or by way of a pick-up.
#ifndef CORE_FARE_H
#define CORE_FARE_H

#include "core/distances.h"

// Lists the squares exactly `steps` from the king where it can pay to pick him up, and returns how
// many there are. Once there are none, there are none farther out.
int pickups_at(Size size, Square king, int steps, Square pickups[static 8]);

// The distances must be set to the board's size, and every knight able to reach the goal.
Ride ride_cheapest(Distances *distances, const Board *board, Square goal, DistanceMap to_goal);

// Returns the fewest moves that gather every piece on `goal`, or IMPOSSIBLE.
int32_t gathering_cost(Distances *distances, const Board *board, Square goal);

#endif
