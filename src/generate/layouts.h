// Random boards of the shapes in which wrong solvers' mistakes tend to show.
#ifndef GENERATE_LAYOUTS_H
#define GENERATE_LAYOUTS_H

#include "core/distances.h"
#include "generate/random.h"

typedef struct {
	Random *random;
	Distances *distances; // set to the board's size
	int least_knights;    // to try for: boards with more are the harder to get right by luck
	int radius;           // that the shortcut searches, if it has one
	bool king_may_share;
} Request;

// Each lays pieces out on an empty board, around A1. The knights may be unable to meet.
typedef void Layout(Board *board, const Request *request);

Layout layout_scattered, layout_anything;
Layout layout_far_pickup, layout_far_square, layout_corner, layout_king_on_knight;
Layout layout_lone_king, layout_one_knight, layout_half_full, layout_full, layout_overfull;

// Lays a board out, mirrors it at random, and shuffles its knights.
void lay_out(Board *board, Size size, Layout *layout, const Request *request);

#endif
