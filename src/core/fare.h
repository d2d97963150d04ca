// The cheapest way to bring the king to one given square.
#ifndef CORE_FARE_H
#define CORE_FARE_H

#include "core/distances.h"

enum { NO_CARRIER = -1 };

typedef struct {
	int fare;      // the moves that the king adds to the knights' own
	int carrier;   // an index into the board's knights, or NO_CARRIER if he walks all the way
	Square pickup; // where he stops walking
} Ride;

// The distances must be set to the board's size, and every knight able to reach the goal.
Ride ride_cheapest(Distances *distances, const Board *board, Square goal, DistanceMap to_goal);

// The fewest moves that gather every piece on `goal`, or IMPOSSIBLE.
int32_t gathering_cost(Distances *distances, const Board *board, Square goal);

#endif
