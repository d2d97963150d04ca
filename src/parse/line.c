// Parses a line into a board.
#include "parse/line.h"

#include "parse/hints.h"

#include <strings.h>

bool line_take_size(Cursor *cursor, Size *size)
{
	Cursor ahead = *cursor;
	if (!is_digit(*ahead.at))
		return false;
	const int cols = cursor_take_number(&ahead);
	if (!(cursor_accept(&ahead, 'x') || cursor_accept(&ahead, 'X')) || !is_digit(*ahead.at))
		return false;
	*size = (Size){cols, cursor_take_number(&ahead)};
	*cursor = ahead;
	return true;
}

static bool take_prefix(Cursor *cursor, SizeSpec *size_spec)
{
	const char *const start = cursor->at;
	if (!line_take_size(cursor, &size_spec->size))
		return true;
	size_spec->sizing = SIZED_COLS_FIRST;
	if (!size_spec_check(*size_spec, cursor, (Span){start, cursor->at}))
		return false;
	if (!cursor_accept(cursor, ':'))
		return cursor_fail(cursor, cursor->at, "a size needs a colon after it, as in 5x5:A1B3");
	cursor_skip_gap(cursor);
	return !cursor_is_done(cursor) || cursor_fail(cursor, start, "the board has no king");
}

static bool has_blank(Span text)
{
	return memchr(text.start, ' ', span_length(text)) ||
	       memchr(text.start, '\t', span_length(text));
}

// Whether one square and then a count come next.
static bool is_square_then_count(Cursor cursor)
{
	cursor_take_square(&cursor);
	if (!cursor_skip_gap(&cursor).has_blank || !is_digit(*cursor.at))
		return false;
	cursor_take_number(&cursor);
	return span_length(cursor_take_field(&cursor)) == 0;
}

// Leaves the cursor on whatever follows the squares, and sets `gap` to what lies before that.
//
// In the claim "A1C3<tab>H8<tab>6", a solver has probably printed its square before its count.
// Taking H8 for a knight would judge another board in silence, so the board ends at the tab.
static bool take_board(BoardBuilder *builder, SizeSpec size_spec, Cursor *cursor, Gap *gap,
                       bool is_claim)
{
	const char *const start = cursor->at;
	if (!take_prefix(cursor, &size_spec))
		return false;
	if (!is_square_start(cursor->at))
		return refuse_text(cursor, cursor->at == start);

	builder_start(builder, size_spec);
	for (const char *const first = cursor->at;;) {
		if (!builder_place(builder, cursor, cursor_take_square(cursor)))
			return false;
		builder_place_plain_knights(builder, cursor);
		const Span squares = {first, cursor->at};
		*gap = cursor_skip_gap(cursor);
		if (!is_square_start(cursor->at))
			return true;
		if (is_claim && gap->has_tab && builder->board.knight_count > 0 &&
		    is_square_then_count(*cursor) && !has_blank(squares))
			return true;
		if (gap->mark)
			return refuse_mark(cursor, gap->mark);
	}
}

static bool is_answer(const char *at)
{
	return is_digit(at[*at == '-']) || strncasecmp(at, "impossible", strlen("impossible")) == 0;
}

// Checks what follows the squares. Only a claim may go on there, and only after a blank.
static bool check_rest(const Cursor *cursor, Gap gap, bool is_claim)
{
	if (cursor_is_done(cursor) || (is_claim && gap.has_blank))
		return true;
	if (gap.mark && !gap.has_blank)
		return refuse_mark(cursor, gap.mark);
	if (is_claim && is_answer(cursor->at))
		return cursor_fail(cursor, cursor->at, "an answer needs a tab or a space before it");
	return refuse_text(cursor, false);
}

// Refuses a board whose line leaves a double quote open, since the rest of a spreadsheet's cell may
// be missing. The first # starts the comment, where a quote can close another but opens nothing.
static bool check_quotes(const Cursor *cursor)
{
	if (!memchr(cursor->start, '"', (size_t)(cursor->end - cursor->start)))
		return true;
	const char *open = NULL;
	bool is_comment = false;
	for (const char *at = cursor->start; at < cursor->end; at++) {
		is_comment |= *at == '#';
		if (*at == '"')
			open = open || is_comment ? NULL : at;
	}
	return !open || cursor_fail(cursor, open,
	                            "this double quote has no partner: a cell may have been broken "
	                            "over lines or cut at a comma");
}

Parsed line_parse(BoardBuilder *builder, SizeSpec size_spec, Cursor *cursor, bool is_claim)
{
	if (cursor_is_done(cursor))
		return PARSED_NOTHING;
	Gap gap = {0};
	const bool is_board = take_board(builder, size_spec, cursor, &gap, is_claim) &&
	                      check_rest(cursor, gap, is_claim) && (is_claim || check_quotes(cursor));
	if (!is_board)
		explain_fen(cursor);
	return is_board ? PARSED_BOARD : PARSED_ERROR;
}
