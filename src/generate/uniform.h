// Random boards. Users keep seeds, so the boards that one gives must never change: camelot(7)
// specifies every draw.
#ifndef GENERATE_UNIFORM_H
#define GENERATE_UNIFORM_H

#include "core/board.h"
#include "generate/random.h"

typedef struct {
	Random random;
	Size size;
	Range knights;
	Square deck[MAX_SQUARES];
} UniformGenerator;

// Even the largest number of knights must leave a square for the king.
void uniform_start(UniformGenerator *generator, uint64_t seed, Size size, Range knights);
void uniform_next(UniformGenerator *generator, Board *board);

#endif
