// The names of squares and movers, which the parsers' messages and the formats share.
#ifndef CORE_NAMES_H
#define CORE_NAMES_H

#include "core/board.h"

typedef struct {
	char text[sizeof "Z99"];
} SquareName;

// Spells a square by hand, since snprintf would slow the picture of a full board by a tenth.
static inline SquareName square_name(Square square)
{
	_Static_assert(MAX_ROWS < 100, "a row has one digit or two");
	const char letter = (char)('A' + square_col(square));
	const int number = square_row(square) + 1;
	const char tens = (char)('0' + number / 10), ones = (char)('0' + number % 10);
	return number < 10 ? (SquareName){{letter, ones}} : (SquareName){{letter, tens, ones}};
}

// What stands before a move in a trace, by Mover.
static const char mover_prefixes[][4] = {
	[MOVER_KING] = "K:", [MOVER_KNIGHT] = "N:", [MOVER_KNIGHT_WITH_KING] = "NK:"};

#endif
