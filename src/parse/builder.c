// Checks sizes and pieces, and words the refusals.
#include "parse/builder.h"

#include "base/escape.h"
#include "core/names.h"

static Size swapped(Size size)
{
	return (Size){size.rows, size.cols};
}

const char *size_spec_hint(SizeSpec size_spec)
{
	if (!size_is_valid(swapped(size_spec.size)))
		return "";
	return size_spec.sizing == SIZED_ROWS_FIRST ? " (swap the header's numbers? Rows come first)"
	                                            : " (swap the size's numbers? Columns come first)";
}

bool size_spec_check(SizeSpec size_spec, const Cursor *cursor, Span text)
{
	return size_is_valid(size_spec.size) ||
	       cursor_fail(cursor, text.start,
	                   "size %s is out of range: a board has 1 to %d columns and 1 to %d rows%s",
	                   excerpt(text).text, MAX_COLS, MAX_ROWS, size_spec_hint(size_spec));
}

void builder_start(BoardBuilder *builder, SizeSpec size_spec)
{
	builder->board.size = size_spec.size;
	builder->board.knight_count = 0;
	builder->sizing = size_spec.sizing;
	builder->has_king = false;
	memset(builder->is_taken, false, (size_t)size_spec.size.rows * sizeof builder->is_taken[0]);
}

static const char *off_board_hint(const BoardBuilder *builder, Coordinates piece)
{
	const SizeSpec size_spec = {builder->board.size, builder->sizing};
	if (piece.row < 0)
		return " (rows are numbered 1, 2, 3, ..., with no leading zero)";
	if (builder->sizing == SIZED_BY_TASK)
		return " (see --size)";
	return size_holds(swapped(size_spec.size), piece.col, piece.row) ? size_spec_hint(size_spec)
	                                                                 : "";
}

bool builder_refuse(const BoardBuilder *builder, const Cursor *cursor, Coordinates piece)
{
	const Size size = builder->board.size;
	if (size_holds(size, piece.col, piece.row))
		return cursor_fail(cursor, piece.text.start, "%s is occupied twice",
		                   square_name(square_at(piece.col, piece.row)).text);
	return cursor_fail(cursor, piece.text.start, "%s is off the %dx%d board%s",
	                   excerpt(piece.text).text, size.cols, size.rows,
	                   off_board_hint(builder, piece));
}

// Reads rows of one or two digits without a branch, which would often be mispredicted. The second
// digit's share, which turns `first` into 10 * first + second, is masked out where there is none.
void builder_place_plain_knights(BoardBuilder *builder, Cursor *cursor)
{
	const Size size = builder->board.size;
	Square *knight = builder->board.knights + builder->board.knight_count;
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
		if (is_digit(*at) || row >= (unsigned)size.rows || builder->is_taken[row][col])
			break;
		builder->is_taken[row][col] = true;
		*knight++ = square_at((int)col, (int)row);
		end = at;
	}
	builder->board.knight_count = (int)(knight - builder->board.knights);
	cursor->at = end;
}
