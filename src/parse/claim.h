// Judges what a line claims about its board: a count, perhaps a square, perhaps moves.
#ifndef PARSE_CLAIM_H
#define PARSE_CLAIM_H

#include "core/solver.h"
#include "parse/cursor.h"

// The cursor stands after the board, and `minimum` is the board's answer or IMPOSSIBLE. If the
// claim is wrong, the cursor's error says why.
bool claim_holds(Cursor *cursor, Solver *solver, const Board *board, int32_t minimum);

#endif
