// The 8x8 board in its compact form. A cell is a square numbered 0 to 63, in the order of Square,
// and a set of cells is one 64-bit word.
#ifndef CORE_PACKED_H
#define CORE_PACKED_H

#include "core/board.h"

enum {
	CELLS = 64,
	LONGEST_SQUARE_RUN = 2 * CELLS, // A full board takes this many bytes of text.
	BATCH_SIZE = 256, // This many boards are solved together, so many have the same knight count.
};

typedef uint64_t CellSet;

typedef struct {
	CellSet knights;
	size_t king;
} PackedBoard;

static inline unsigned cell_of(Square square)
{
	return (unsigned)(square_col(square) * 8 + square_row(square));
}

static inline Square square_of(size_t cell)
{
	return (Square)(cell / 8 * COL_STRIDE + cell % 8);
}

static inline CellSet set_of(size_t cell)
{
	return (CellSet)1 << cell;
}

static inline PackedBoard pack_board(const Board *board)
{
	PackedBoard packed = {.king = cell_of(board->king)};
	for (int n = 0; n < board->knight_count; n++)
		packed.knights |= set_of(cell_of(board->knights[n]));
	return packed;
}

// Counts the bits in each pair, then in each group of four, then in each byte. The multiplication
// adds up all the bytes in the top one.
static inline unsigned set_count(CellSet set)
{
	set -= set >> 1 & 0x5555555555555555;
	set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
	return (unsigned)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

// The set must not be empty.
static inline size_t set_first(CellSet set)
{
#ifdef __GNUC__
	return (size_t)__builtin_ctzll(set);
#else
	return set_count(~set & (set - 1));
#endif
}

static inline CellSet set_without_first(CellSet set)
{
	return set & (set - 1);
}

#endif
