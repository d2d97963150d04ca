// Boards on which several shortcuts fail at once. An author whose shortcut has failed often adds a
// second one and takes the better answer, or keeps the exact search for small inputs. A board that
// was made against one shortcut seldom catches such a second attempt.
#ifndef TESTER_HARD_BOARDS_H
#define TESTER_HARD_BOARDS_H

#include "core/board.h"

// The small ones come first, and have at most 200 squares.
enum { SMALL_HARD_BOARDS = 26, LARGE_HARD_BOARDS = 8 };

void hard_board(uint64_t index, Board *board);

#endif
