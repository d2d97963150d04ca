// What it costs to gather on each square of a board.
#ifndef CORE_COST_MAP_H
#define CORE_COST_MAP_H

#include "core/board.h"

// Both arrays are indexed by Square, and hold IMPOSSIBLE where a knight cannot go.
typedef struct {
	int32_t sums[SQUARE_LIMIT]; // the knights' own moves
	int32_t costs[SQUARE_LIMIT];
} CostMap;

// Returns the minimum if no knight may carry the king.
static inline int32_t cost_without_ride(const CostMap *map, const Board *board)
{
	int32_t least = INT32_MAX;
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, board->size))
		if (map->sums[square] != IMPOSSIBLE)
			least = min(least, map->sums[square] + king_distance(board->king, square));
	return least;
}

static inline int32_t highest_cost(const CostMap *map, Size size)
{
	int32_t highest = 0;
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, size))
		highest = max(highest, map->costs[square]);
	return highest;
}

#endif
