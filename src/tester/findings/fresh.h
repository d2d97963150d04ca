// Makes fresh boards, which the program has not seen, inside or outside a kind. Most of the log
// lies near one failing board, so only fresh boards can confirm that a kind matters.
#ifndef TESTER_FINDINGS_FRESH_H
#define TESTER_FINDINGS_FRESH_H

#include "tester/tester.h"

// Looks for a board that is of one kind and not of another, and returns false if it finds none.
// One of the two kinds may be NULL.
bool fresh_board(Tester *tester, const Kind *wanted, const Kind *unwanted, Board *board);

// Whether a board is well beyond the small ones that every test and survey tries.
static inline bool is_large(const Board *board)
{
	enum { SMALL_SIDE = 12, SMALL_AREA = 8 * 8, SMALL_CROWD = 8 };
	return max(board->size.cols, board->size.rows) > SMALL_SIDE ||
	       size_area(board->size) > SMALL_AREA || board->knight_count > SMALL_CROWD;
}

#endif
