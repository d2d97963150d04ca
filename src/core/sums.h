// The knights' distances to every square of a board, added up.
#ifndef CORE_SUMS_H
#define CORE_SUMS_H

#include "core/cpu.h"
#include "core/distances.h"

enum {
	STRIP = 32, // squares: the bytes of two small vectors, and a whole column of USACO's boards
	MAX_STRIPS = MAX_COLS * ((MAX_ROWS + STRIP - 1) / STRIP),
	HOPELESS = 127, // more than the king's longest walk, yet the two together fit a byte
};

// A run of squares up one column. Those off the board or out of the knights' reach are HOPELESS.
typedef struct {
	Square first;
	int32_t least;         // of its sums
	uint8_t excess[STRIP]; // each square's sum less that, up to HOPELESS
} Strip;

typedef struct {
	int count;
	Strip strips[MAX_STRIPS];
	const Strip *lowest; // one with the least sum of all
} Sums;

// There is at least one knight, and they can all meet.
void sums_fill(Kernel kernel, Sums *sums, Size size, const DistanceMap *knights, int count);

#endif
