// Knight distances: by formula on wide boards, by search on narrow ones.
#include "core/distances.h"

#include <assert.h>
#include <string.h>

int knight_jumps(Size size, Square from, Square targets[static 8])
{
	static const int jumps[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
	                                {1, -2},  {1, 2},  {2, -1},  {2, 1}};
	int count = 0;
	for (int i = 0; i < 8; i++) {
		const int col = square_col(from) + jumps[i][0];
		const int row = square_row(from) + jumps[i][1];
		if (size_holds(size, col, row))
			targets[count++] = square_at(col, row);
	}
	return count;
}

// A jump gains at most 2 along an axis and 3 along both, and always changes colour. On a board
// without edges those bounds are met, except at two offsets.
static int distance_without_edges(int cols, int rows)
{
	if (cols + rows == 1)
		return 3;
	if (cols == 2 && rows == 2)
		return 4;
	const int bound = max((max(cols, rows) + 1) / 2, (cols + rows + 2) / 3);
	return bound + (bound + cols + rows) % 2;
}

static void fill_offsets(Distances *distances)
{
	for (int col = 0; col < MAX_COLS; col++) {
		uint8_t *const east = &distances->by_offset[NO_OFFSET + col * COL_STRIDE];
		uint8_t *const west = &distances->by_offset[NO_OFFSET - col * COL_STRIDE];
		for (int row = 0; row < MAX_ROWS; row++)
			east[row] = east[-row] = west[row] = west[-row] =
				(uint8_t)distance_without_edges(col, row);
	}
	distances->has_offsets = true;
}

void distances_set_size(Distances *distances, Size size)
{
	if (!distances->has_offsets)
		fill_offsets(distances);
	distances->size = size;
	distances->scratch_used = 0;
}

static size_t map_bytes(Size size)
{
	return (size_t)size.cols * COL_STRIDE;
}

static uint8_t *new_map(Distances *distances)
{
	uint8_t *const map = &distances->scratch[distances->scratch_used];
	distances->scratch_used += map_bytes(distances->size);
	assert(distances->scratch_used <= sizeof distances->scratch);
	return map;
}

DistanceMap distances_by_search(Distances *distances, Square from)
{
	uint8_t *const map = memset(new_map(distances), UNREACHABLE, map_bytes(distances->size));
	Square queue[NARROW * MAX_ROWS];
	int queued = 0;
	queue[queued++] = from;
	map[from] = 0;
	for (int done = 0; done < queued; done++) {
		Square targets[8];
		const int count = knight_jumps(distances->size, queue[done], targets);
		for (int i = 0; i < count; i++)
			if (map[targets[i]] == UNREACHABLE) {
				map[targets[i]] = (uint8_t)(map[queue[done]] + 1);
				queue[queued++] = targets[i];
			}
	}
	return map;
}

// From 5x5 up, the edges change one distance: a corner is 4 from its diagonal neighbour, not 2.
DistanceMap distances_near_corner(Distances *distances, Square from, DistanceMap plain)
{
	const int col = square_col(from), row = square_row(from);
	const int margin = margin_of(col, distances->size.cols);
	const int step = margin == 0 ? 1 : -1; // in from the corner, or out to it
	uint8_t *const map = memcpy(new_map(distances), plain, map_bytes(distances->size));
	map[square_at(col == margin ? col + step : col - step,
	              row == margin ? row + step : row - step)] = 4;
	return map;
}
