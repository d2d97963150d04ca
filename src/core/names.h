// The names of squares and movers, which the parsers' messages and the formats share.
#ifndef CORE_NAMES_H
#define CORE_NAMES_H

#include "core/board.h"

typedef struct {
	char text[sizeof "Z99"];
} SquareName;

SquareName square_name(Square square);

// What stands before a move in a trace, by Mover.
extern const char mover_prefixes[MOVER_KNIGHT_WITH_KING + 1][4];

#endif
