// Puts pieces on a board one by one, and refuses any that breaks the rules.
#ifndef PARSE_BUILDER_H
#define PARSE_BUILDER_H

#include "core/board.h"
#include "parse/cursor.h"

// Where a board's size came from, which decides the rules and the advice in a message.
typedef enum {
	SIZED_BY_TASK, // No size was stated, so it is 8x8 and the king may not share a square.
	SIZED_COLS_FIRST,
	SIZED_ROWS_FIRST,
} Sizing;

typedef struct {
	Size size;
	Sizing sizing;
} SizeSpec;

typedef struct {
	Board board;
	Sizing sizing;
	bool has_king;
	bool is_taken[MAX_ROWS][32]; // A row's length is a power of two, which makes indexing quick.
} BoardBuilder;
_Static_assert(MAX_COLS <= 32, "a row of is_taken must hold every column");

// Returns advice to swap the size's numbers, for the end of a message. Returns "" if swapping them
// would not give a valid size.
const char *size_spec_hint(SizeSpec size_spec);

// Fails if no board has that size. `text` is the size as it was written.
bool size_spec_check(SizeSpec size_spec, const Cursor *cursor, Span text);

// Starts an empty board of a valid size.
void builder_start(BoardBuilder *builder, SizeSpec size_spec);

// Says why builder_place will not take a piece, and returns false.
bool builder_refuse(const BoardBuilder *builder, const Cursor *cursor, Coordinates piece);

// This is a fast path for after the king is placed. It takes the knights that come next, with at
// most a space or a comma before each, and stops before anything else.
void builder_place_plain_knights(BoardBuilder *builder, Cursor *cursor);

// The first piece is the king.
static inline bool builder_place(BoardBuilder *builder, const Cursor *cursor, Coordinates piece)
{
	Board *const board = &builder->board;
	if (!size_holds(board->size, piece.col, piece.row) || builder->is_taken[piece.row][piece.col])
		return builder_refuse(builder, cursor, piece);
	if (builder->has_king)
		board->knights[board->knight_count++] = square_at(piece.col, piece.row);
	else
		board->king = square_at(piece.col, piece.row);
	builder->is_taken[piece.row][piece.col] = builder->has_king || builder->sizing == SIZED_BY_TASK;
	builder->has_king = true;
	return true;
}

#endif
