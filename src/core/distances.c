// Knight distances: by formula on wide boards, by search on narrow ones.
#include "core/distances.h"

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

// Returns the jumps for an offset. A jump covers at most 2 squares along one axis and 3 along both
// together, which gives a least number of jumps. Each jump changes the square's colour, which may
// add one more. On a board without edges that number is enough, except at the two offsets named
// first.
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
		for (int row = 1 - MAX_ROWS; row < MAX_ROWS; row++) {
			east[row] = (uint8_t)distance_without_edges(col, abs(row));
			west[row] = east[row];
		}
	}
	distances->has_offsets = true;
}

void distances_set_size(Distances *distances, Size size)
{
	if (size_equals(size, distances->size))
		return;
	if (!distances->has_offsets)
		fill_offsets(distances);
	distances->size = size;
	distances->corners_filled = 0;
	if (min(size.cols, size.rows) <= NARROW && !size_equals(size, distances->searched_size)) {
		distances->searched_size = size;
		memset(distances->is_searched, false, sizeof distances->is_searched);
	}
}

static void search(uint8_t *map, Size size, Square from)
{
	for (int col = 0; col < size.cols; col++)
		memset(map + square_at(col, 0), UNREACHABLE, (size_t)size.rows);
	Square queue[NARROW * MAX_ROWS];
	int queued = 0;
	queue[queued++] = from;
	map[from] = 0;
	for (int done = 0; done < queued; done++) {
		Square targets[8];
		const int count = knight_jumps(size, queue[done], targets);
		for (int i = 0; i < count; i++)
			if (map[targets[i]] == UNREACHABLE) {
				map[targets[i]] = (uint8_t)(map[queue[done]] + 1);
				queue[queued++] = targets[i];
			}
	}
}

// Searches for a map, unless it is stored. A map uses only the first few of each column's
// COL_STRIDE bytes, so several maps are stacked in the same columns: 2 for a tall board, and 64 for
// a flat one. That keeps them in the caches.
DistanceMap distances_by_search(Distances *distances, Square from)
{
	const Size size = distances->size;
	const int index = square_col(from) * size.rows + square_row(from);
	_Static_assert((NARROW << 6) <= COL_STRIDE && (MAX_ROWS << 1) <= COL_STRIDE,
	               "a stack must fit");
	const int shift = size.rows <= NARROW ? 6 : 1, place = index & ((1 << shift) - 1);
	uint8_t *const map =
		distances->searched + (index >> shift) * size.cols * COL_STRIDE + place * size.rows;
	if (!distances->is_searched[index])
		search(map, size, from);
	distances->is_searched[index] = true;
	return map;
}

// Copies a map, and mends the one distance that the edges change from 5x5 up: a corner is 4 jumps
// from its diagonal neighbour, not 2.
DistanceMap distances_near_corner(Distances *distances, Square from)
{
	const int col = square_col(from), row = square_row(from);
	const int margin = margin_of(col, distances->size.cols);
	// There are eight such squares: each corner (margin 0) and its diagonal neighbour (margin 1).
	const int which = 4 * margin + 2 * (col == margin) + (row == margin);
	uint8_t *const map = distances->near_corners[which];
	if (distances->corners_filled & 1U << which)
		return map;
	distances->corners_filled |= 1U << which;
	memcpy(map, distances_by_offset(distances, from), (size_t)distances->size.cols * COL_STRIDE);
	const int step = margin == 0 ? 1 : -1; // It leads in from the corner, or out to it.
	map[square_at(col == margin ? col + step : col - step,
	              row == margin ? row + step : row - step)] = 4;
	return map;
}
