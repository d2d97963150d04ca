#include "parse/builder.h"

#include "base/escape.h"
#include "format/notation.h"

static Size swapped(Size size)
{
	return (Size){size.rows, size.cols};
}

const char *frame_hint(Frame frame)
{
	if (!size_is_valid(swapped(frame.size)))
		return "";
	return frame.sizing == SIZED_ROWS_FIRST ? " (swap the header's numbers? Rows come first)"
	                                        : " (swap the size's numbers? Columns come first)";
}

bool frame_check(Frame frame, const Cursor *cursor, Span text)
{
	return size_is_valid(frame.size) ||
	       cursor_fail(cursor, text.start,
	                   "size %s is out of range: a board has 1 to %d columns and 1 to %d rows%s",
	                   excerpt(text).text, MAX_COLS, MAX_ROWS, frame_hint(frame));
}

void setup_start(Setup *setup, Frame frame)
{
	setup->board.size = frame.size;
	setup->board.knight_count = 0;
	setup->sizing = frame.sizing;
	setup->has_king = false;
	memset(setup->is_taken, false, (size_t)frame.size.rows * sizeof setup->is_taken[0]);
}

static const char *off_board_hint(const Setup *setup, Coordinates piece)
{
	const Frame frame = {setup->board.size, setup->sizing};
	if (piece.row < 0)
		return " (rows are numbered 1, 2, 3, ..., with no leading zero)";
	if (setup->sizing == SIZED_BY_TASK)
		return " (see --size)";
	return size_holds(swapped(frame.size), piece.col, piece.row) ? frame_hint(frame) : "";
}

bool setup_refuse(const Setup *setup, const Cursor *cursor, Coordinates piece)
{
	const Size size = setup->board.size;
	if (size_holds(size, piece.col, piece.row))
		return cursor_fail(cursor, piece.text.start, "%s is occupied twice",
		                   square_name(square_at(piece.col, piece.row)).text);
	return cursor_fail(cursor, piece.text.start, "%s is off the %dx%d board%s",
	                   excerpt(piece.text).text, size.cols, size.rows,
	                   off_board_hint(setup, piece));
}

// It keeps all in registers, and does not branch on a row's length, which nobody can guess.
void setup_place_plain_knights(Setup *setup, Cursor *cursor)
{
	const Size size = setup->board.size;
	Square *knight = setup->board.knights + setup->board.knight_count;
	const char *end = cursor->at;
	for (const char *at = end;; at = end) {
		if (*at == ' ' || *at == ',')
			at++;
		const unsigned col = letter_index(at[0]);
		if (col >= (unsigned)size.cols || at[1] < '1' || at[1] > '9')
			break;
		const unsigned first = (unsigned)(at[1] - '0'), second = (unsigned)(at[2] - '0');
		const bool is_long = second < 10;
		const unsigned row = first - 1 + (-(unsigned)is_long & (9 * first + second));
		at += 2 + is_long;
		if (is_digit(*at) || row >= (unsigned)size.rows || setup->is_taken[row][col])
			break;
		setup->is_taken[row][col] = true;
		*knight++ = square_at((int)col, (int)row);
		end = at;
	}
	setup->board.knight_count = (int)(knight - setup->board.knights);
	cursor->at = end;
}
