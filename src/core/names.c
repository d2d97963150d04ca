// Spells squares and movers.
#include "core/names.h"

const char mover_prefixes[MOVER_KNIGHT_WITH_KING + 1][4] = {
	[MOVER_KING] = "K:", [MOVER_KNIGHT] = "N:", [MOVER_KNIGHT_WITH_KING] = "NK:"};

// Spells a square by hand, since snprintf would slow the picture of a full board by a tenth.
SquareName square_name(Square square)
{
	_Static_assert(MAX_ROWS < 100, "a row has one digit or two");
	const char letter = (char)('A' + square_col(square));
	const int number = square_row(square) + 1;
	const char tens = (char)('0' + number / 10), ones = (char)('0' + number % 10);
	return number < 10 ? (SquareName){{letter, ones}} : (SquareName){{letter, tens, ones}};
}
