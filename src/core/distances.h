// Knight distances on a board of any size.
#ifndef CORE_DISTANCES_H
#define CORE_DISTANCES_H

#include "core/board.h"

enum {
	UNREACHABLE = 63, // more than any distance, yet four of them fit a byte
	NARROW = 4,       // up to this width, the edges change distances all over the board
	NO_OFFSET = (MAX_COLS - 1) * COL_STRIDE + MAX_ROWS - 1, // its place in by_offset
};

// The knight distances from one square, and so to it, indexed by Square. Each column can be read
// up to row 128: beyond the board are other distances, which mean nothing there.
typedef const uint8_t *DistanceMap;

// Zeroed memory is a valid Distances.
typedef struct {
	Size size;
	bool has_offsets;
	uint8_t by_offset[2 * SQUARE_LIMIT]; // holds a whole map from any square

	// The maps that by_offset cannot supply are made when first needed, and kept with their size.
	unsigned corners_filled;
	uint8_t near_corners[8][SQUARE_LIMIT];
	Size searched_size;
	bool is_searched[NARROW * MAX_ROWS];
	uint8_t searched[NARROW * MAX_ROWS * NARROW * COL_STRIDE / 2 + COL_STRIDE]; // 4x99 needs most
} Distances;

// Maps last until the size changes.
void distances_set_size(Distances *distances, Size size);

// The map of a board without edges.
static inline DistanceMap distances_by_offset(const Distances *distances, Square from)
{
	return &distances->by_offset[NO_OFFSET - from];
}

// The number of lines between one of `count` columns or rows and the nearer edge.
static inline int margin_of(int line, int count)
{
	return min(line, count - 1 - line);
}

// The two cases of distances_from that by_offset cannot serve as it is.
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
	return is_corner_or_neighbour ? distances_near_corner(distances, from)
	                              : distances_by_offset(distances, from);
}

// Lists the squares one knight's jump from `from`, and returns how many there are.
int knight_jumps(Size size, Square from, Square targets[static 8]);

#endif
