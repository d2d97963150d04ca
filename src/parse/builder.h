// Puts pieces on a board one by one, and refuses those that the rules do.
#ifndef PARSE_BUILDER_H
#define PARSE_BUILDER_H

#include "core/board.h"
#include "parse/cursor.h"

// Where a board's size came from, which decides the rules and the advice in a message.
typedef enum {
	SIZED_BY_TASK, // 8x8, and not even the king shares a square
	SIZED_COLS_FIRST,
	SIZED_ROWS_FIRST,
} Sizing;

typedef struct {
	Size size;
	Sizing sizing;
} Frame;

typedef struct {
	Board board;
	Sizing sizing;
	bool has_king;
	bool is_taken[MAX_ROWS][32];
} Setup;

// The advice to swap a size's numbers, for the end of a message; "" if that is no size either.
const char *frame_hint(Frame frame);

// Fails if no board has that size. `text` is the size as it was written.
bool frame_check(Frame frame, const Cursor *cursor, Span text);

// Starts an empty board in a valid frame.
void setup_start(Setup *setup, Frame frame);

// Says why setup_place will not take a piece, and returns false.
bool setup_refuse(const Setup *setup, const Cursor *cursor, Coordinates piece);

// The fast path, once the king is placed. It takes the knights that come next, with at most a
// space or a comma before each, and stops before anything else.
void setup_place_plain_knights(Setup *setup, Cursor *cursor);

// The first piece is the king.
static inline bool setup_place(Setup *setup, const Cursor *cursor, Coordinates piece)
{
	Board *const board = &setup->board;
	if (!size_holds(board->size, piece.col, piece.row) || setup->is_taken[piece.row][piece.col])
		return setup_refuse(setup, cursor, piece);
	if (setup->has_king)
		board->knights[board->knight_count++] = square_at(piece.col, piece.row);
	else
		board->king = square_at(piece.col, piece.row);
	setup->is_taken[piece.row][piece.col] = setup->has_king || setup->sizing == SIZED_BY_TASK;
	setup->has_king = true;
	return true;
}

#endif
