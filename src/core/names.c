// Spells squares and movers.
#include "core/names.h"

#include <stdio.h>

const char mover_prefixes[MOVER_KNIGHT_WITH_KING + 1][4] = {
	[MOVER_KING] = "K:", [MOVER_KNIGHT] = "N:", [MOVER_KNIGHT_WITH_KING] = "NK:"};

SquareName square_name(Square square)
{
	SquareName name;
	snprintf(name.text, sizeof name.text, "%c%d", 'A' + square_col(square), square_row(square) + 1);
	return name;
}
