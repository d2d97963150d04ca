// Knight distances on a board of any size.
#ifndef CORE_DISTANCES_H
#define CORE_DISTANCES_H

#include "core/board.h"

enum {
	UNREACHABLE = 63,    // This is more than any distance.
	NARROW = 4,          // Up to this width, the edges change distances all over the board.
	READABLE_ROWS = 128, // Vector code may read this far up each column of a map.
	NO_OFFSET = (MAX_COLS - 1) * COL_STRIDE + MAX_ROWS - 1, // the place of offset 0 in by_offset
};

_Static_assert(2 * MAX_ROWS - 1 <= COL_STRIDE, "offsets up and down must not overlap in by_offset");
_Static_assert((int)READABLE_ROWS <= COL_STRIDE, "the spare column of `searched` must be enough");
_Static_assert(NO_OFFSET + SQUARE_LIMIT <= 2 * SQUARE_LIMIT, "by_offset must hold a map from A1");

// A map gives the knight's distance between one square and every other, indexed by Square. What it
// holds beyond the board's last row may be read, but means nothing.
typedef const uint8_t *DistanceMap;

// Zeroed memory is a valid Distances.
typedef struct {
	Size size;
	bool has_offsets;
	uint8_t by_offset[2 * SQUARE_LIMIT]; // Any square's map is a window into this.

	// The maps that by_offset cannot supply are made when first needed, and kept with their size.
	unsigned corners_filled;
	uint8_t near_corners[8][SQUARE_LIMIT];
	Size searched_size;
	bool is_searched[NARROW * MAX_ROWS];
	uint8_t searched[NARROW * MAX_ROWS * NARROW * COL_STRIDE / 2 + COL_STRIDE]; // enough for 4x99
} Distances;

// Maps last until the size changes.
void distances_set_size(Distances *distances, Size size);

// Returns the map as it would be on a board without edges.
static inline DistanceMap distances_by_offset(const Distances *distances, Square from)
{
	return &distances->by_offset[NO_OFFSET - from];
}

// Returns how far a column or row is from the nearer edge, on a board that has `count` of them.
static inline int margin_of(int line, int count)
{
	return min(line, count - 1 - line);
}

// These serve distances_from where the edges matter: on narrow boards, and near a corner.
DistanceMap distances_by_search(Distances *distances, Square from);
DistanceMap distances_near_corner(Distances *distances, Square from);

static inline DistanceMap distances_from(Distances *distances, Square from)
{
	const Size size = distances->size;
	if (min(size.cols, size.rows) <= NARROW)
		return distances_by_search(distances, from);
	const int across = margin_of(square_col(from), size.cols);
	const int along = margin_of(square_row(from), size.rows);
	const bool is_corner_or_neighbour = max(across, along) < 2 && across == along;
	if (is_corner_or_neighbour)
		return distances_near_corner(distances, from);
	return distances_by_offset(distances, from);
}

// Lists the squares one knight's jump from `from`, and returns how many there are.
int knight_jumps(Size size, Square from, Square targets[static 8]);

#endif
