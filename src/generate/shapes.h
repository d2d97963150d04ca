// Random boards of the shapes that tend to expose shortcuts.
#ifndef GENERATE_SHAPES_H
#define GENERATE_SHAPES_H

#include "core/distances.h"
#include "generate/random.h"

typedef struct {
	Random *random;
	Distances *distances; // set to the board's size
	int least_knights;    // With more knights, a wrong solver is less often right by luck.
	int radius;           // of the shortcut's search, if it has one
	bool king_may_share;
} Request;

// A shape places pieces on an empty board, mostly near A1. The knights may be unable to meet.
typedef void Shape(Board *board, const Request *request);

Shape shape_scattered, shape_anything;
Shape shape_far_pickup, shape_far_square, shape_two_camps, shape_corner, shape_king_on_knight;
Shape shape_lone_king, shape_one_knight, shape_far_crowd, shape_full, shape_overfull;

// Lays a board out, mirrors it at random, and shuffles its knights.
void lay_out(Board *board, Size size, Shape *shape, const Request *request);

#endif
