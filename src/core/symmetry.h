// Mirrors and turns boards. That changes where the pieces gather, but never the minimum.
#ifndef CORE_SYMMETRY_H
#define CORE_SYMMETRY_H

#include "core/board.h"

// A symmetry is any sum of these three, so there are eight. The flips are applied first.
enum { FLIPS_COLUMNS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4, SYMMETRIES = 8 };

static inline Square square_transformed(Square square, Size size, int symmetry)
{
	const int col =
		symmetry & FLIPS_COLUMNS ? size.cols - 1 - square_col(square) : square_col(square);
	const int row = symmetry & FLIPS_ROWS ? size.rows - 1 - square_row(square) : square_row(square);
	return symmetry & TRANSPOSES ? square_at(row, col) : square_at(col, row);
}

// A board can be transposed only if it has no more than MAX_COLS rows.
static inline void board_transform(Board *board, int symmetry)
{
	board->king = square_transformed(board->king, board->size, symmetry);
	for (int n = 0; n < board->knight_count; n++)
		board->knights[n] = square_transformed(board->knights[n], board->size, symmetry);
	if (symmetry & TRANSPOSES)
		board->size = (Size){board->size.rows, board->size.cols};
}

#endif
