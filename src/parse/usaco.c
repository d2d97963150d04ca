// Parses USACO boards, a line at a time.
#include "parse/usaco.h"

#include "base/text.h"
#include "parse/hints.h"

// Whether a letter and a number come next, or a letter that ends the line.
static bool is_piece(Cursor cursor)
{
	if (!is_letter(*cursor.at))
		return false;
	cursor.at++;
	cursor_skip_gap(&cursor);
	return is_digit(*cursor.at) || cursor_is_done(&cursor);
}

// Looks for a number with more than a piece after it. Any other number is taken for the row of a
// letter on an earlier line, so that even an error falls on the board that it belongs to.
bool usaco_is_header(Span line)
{
	Cursor cursor = cursor_open(line, NULL);
	if (!is_digit(*cursor.at))
		return false;
	cursor_take_number(&cursor);
	const char *const end = cursor.at;
	cursor_skip_gap(&cursor);
	return !cursor_is_done(&cursor) && !(cursor.at > end && is_piece(cursor));
}

static bool take_header(BoardBuilder *builder, Cursor *cursor)
{
	const char *const start = cursor->at;
	SizeSpec size_spec = {.size.rows = cursor_take_number(cursor), .sizing = SIZED_ROWS_FIRST};
	cursor_skip_gap(cursor);
	if (!is_digit(*cursor->at))
		return cursor_fail(cursor, start, "a line that starts with a number must give ROWS COLS");
	size_spec.size.cols = cursor_take_number(cursor);
	if (!size_spec_check(size_spec, cursor, (Span){start, cursor->at}))
		return false;
	builder_start(builder, size_spec);
	cursor_skip_gap(cursor);
	return true;
}

// Takes a letter that ends its line. The error for a missing row is written now, while that line is
// at hand, but it is reported only if no row follows.
static bool take_last_letter(Usaco *usaco, Cursor *cursor)
{
	refuse_text(cursor, false);
	usaco->state = USACO_IN_PIECE;
	usaco->letter = *cursor->at;
	cursor->at = cursor->end;
	return true;
}

static bool take_pair(Usaco *usaco, Cursor *cursor)
{
	Cursor ahead = *cursor;
	if (!is_letter(*ahead.at))
		return refuse_text(cursor, false);
	ahead.at++;
	const Gap gap = cursor_skip_gap(&ahead);
	if (cursor_is_done(&ahead))
		return take_last_letter(usaco, cursor);
	if (!is_digit(*ahead.at))
		return refuse_text(cursor, false);
	if (gap.mark)
		return refuse_mark(cursor, gap.mark);
	const Coordinates piece = cursor_take_row(&ahead, cursor->at);
	*cursor = ahead;
	return builder_place(usaco->builder, cursor, piece);
}

static bool take_pairs(Usaco *usaco, Cursor *cursor)
{
	for (;;) {
		const Gap gap = cursor_skip_gap(cursor);
		if (cursor_is_done(cursor))
			return true;
		if (gap.mark)
			return refuse_mark(cursor, gap.mark);
		if (!take_pair(usaco, cursor))
			return false;
	}
}

// Joins the letter that waits with the row that starts this line. Any error has the letter's
// column.
static bool take_late_row(Usaco *usaco, Cursor *cursor)
{
	const char *const row = cursor->at;
	if (!is_digit(*row))
		return false;
	cursor_take_number(cursor);
	const Text joined = text_of("%c %.*s", usaco->letter, (int)(cursor->at - row), row);
	Cursor pair = cursor_open(span_of(joined.text), usaco->error);
	const size_t column = usaco->error->column;
	const bool is_placed = take_pair(usaco, &pair);
	usaco->error->column = column;
	usaco->state = USACO_IN_BOARD;
	return is_placed;
}

static bool refuse_headless(const Cursor *cursor)
{
	if (!is_letter(cursor->at[0]) || is_letter(cursor->at[1]))
		return refuse_text(cursor, true);
	return cursor_fail(cursor, cursor->at,
	                   "no ROWS COLS header comes before this square "
	                   "(for one board a line, leave out --usaco)");
}

static bool take_line(Usaco *usaco, Cursor *cursor)
{
	if (usaco->state == USACO_IN_BOARD || cursor_is_done(cursor))
		return take_pairs(usaco, cursor);
	if (!is_digit(*cursor->at))
		return refuse_headless(cursor);
	usaco->state = USACO_IN_BOARD;
	return take_header(usaco->builder, cursor) && take_pairs(usaco, cursor);
}

static void reject(Usaco *usaco, uint64_t line)
{
	usaco->state = USACO_IN_INVALID_BOARD;
	usaco->take(usaco->context, PARSED_ERROR, line);
}

void usaco_feed(Usaco *usaco, Span line, uint64_t number, bool is_cut)
{
	if (usaco_is_header(line)) {
		usaco_finish(usaco);
		usaco->header_line = number;
	}
	Cursor cursor = cursor_open(line, usaco->error);
	if (usaco->state == USACO_IN_PIECE && !cursor_is_done(&cursor) &&
	    !take_late_row(usaco, &cursor))
		reject(usaco, usaco->letter_line);
	if (usaco->state == USACO_IN_INVALID_BOARD)
		return;
	if (usaco->state != USACO_IN_PIECE)
		usaco->letter_line = number;
	if (is_cut)
		error_line_too_long(usaco->error);
	else if (take_line(usaco, &cursor))
		return;
	explain_fen(&cursor);
	reject(usaco, number);
}

void usaco_finish(Usaco *usaco)
{
	if (usaco->state == USACO_IN_PIECE)
		reject(usaco, usaco->letter_line);
	if (usaco->state == USACO_IN_BOARD) {
		const bool has_king = usaco->builder->has_king;
		if (!has_king)
			*usaco->error = (ParseError){.column = 1, .message = "the board has no king"};
		usaco->take(usaco->context, has_king ? PARSED_BOARD : PARSED_ERROR, usaco->header_line);
	}
	usaco->state = USACO_NO_BOARD;
}
