// The squares where it can pay for a knight to pick the king up.
//
// If a knight's jump leads from p to a square q two steps nearer the king, q is as good as p: the
// king saves two steps, and his knight spends at most two jumps, there and back. Only the squares
// with no such q remain: the king's diagonals, and his row and column for two steps. (A board one
// square wide has no jumps at all, but there the king can only walk.)
#ifndef CORE_PICKUP_H
#define CORE_PICKUP_H

#include "core/board.h"

enum { MAX_PICKUPS = 2 * MAX_COLS + 8 }; // two diagonals, and two steps in four directions

// Lists the pick-ups that are exactly `steps` from the king, and returns how many there are. Once
// there are none, there are none farther out.
int pickups_at(Size size, Square king, int steps, Square pickups[static 8]);

#endif
