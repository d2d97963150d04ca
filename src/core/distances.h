// Knight distances on a board of any size.
#ifndef CORE_DISTANCES_H
#define CORE_DISTANCES_H

#include "core/board.h"

enum {
	UNREACHABLE = 63, // more than any distance, yet four of them fit a byte
	NARROW = 4,       // up to this width, the edges change distances all over the board
	MAX_PICKUPS = 2 * MAX_COLS + 8, // two diagonals, and two steps in four directions
	NO_OFFSET = (MAX_COLS - 1) * COL_STRIDE + MAX_ROWS - 1, // its place in by_offset
};

// The knight distances from one square, and so to it, indexed by Square. Each column can be read
// up to row 128, though the rows beyond the board mean nothing.
typedef const uint8_t *DistanceMap;

// Zeroed memory is a valid Distances.
typedef struct {
	Size size;
	bool has_offsets;
	size_t scratch_used;
	uint8_t by_offset[2 * SQUARE_LIMIT]; // holds a whole map from any square
	// Maps that by_offset cannot supply. A full 26x4 board needs the most room.
	uint8_t scratch[(MAX_COLS * NARROW + MAX_PICKUPS) * SQUARE_LIMIT];
} Distances;

// OutputOrder to a new board. The maps of the previous one expire.
void distances_set_size(Distances *distances, Size size);

// The number of lines between one of `count` columns or rows and the nearer edge.
static inline int margin_of(int line, int count)
{
	return min(line, count - 1 - line);
}

// The two cases of distances_from that by_offset cannot serve as it is.
DistanceMap distances_by_search(Distances *distances, Square from);
DistanceMap distances_near_corner(Distances *distances, Square from, DistanceMap plain);

// There is room for a map from each square of the board, and from each pick-up once more.
static inline DistanceMap distances_from(Distances *distances, Square from)
{
	const Size size = distances->size;
	if (min(size.cols, size.rows) <= NARROW)
		return distances_by_search(distances, from);
	const DistanceMap plain = &distances->by_offset[NO_OFFSET - from];
	const int across = margin_of(square_col(from), size.cols);
	const int along = margin_of(square_row(from), size.rows);
	const bool is_corner_or_neighbour = max(across, along) < 2 && across == along;
	return is_corner_or_neighbour ? distances_near_corner(distances, from, plain) : plain;
}

// Lists the squares one knight's jump from `from`, and returns how many there are.
int knight_jumps(Size size, Square from, Square targets[static 8]);

#endif
