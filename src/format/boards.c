// The formats that write the boards themselves. An invalid board leaves no trace in them.
#include "format/format.h"
#include "format/notation.h"

static void write_line(Buffer *out, const Result *result)
{
	char *const end = put_board(buffer_reserve(out, BOARD_ROOM), result->board);
	buffer_commit(out, result->spacing && result->spacing->lacks_end ? end : put_string(end, "\n"));
}

static char *put_pair(char *at, Square square)
{
	*at++ = (char)('A' + square_col(square));
	return put_number(put_string(at, " "), (uint64_t)square_row(square) + 1);
}

static void write_usaco_lines(Buffer *out, const Board *board, Spacing spacing)
{
	char *at = buffer_reserve(out, BOARD_ROOM);
	at = put_string(put_number(at, (uint64_t)board->size.rows), " ");
	at = put_number(at, (uint64_t)board->size.cols);
	at = put_pair(spacing.lacks_gaps ? at : put_string(at, "\n"), board->king);
	for (int n = 0; n < board->knight_count; n++) {
		if (!spacing.lacks_gaps)
			*at++ = n % spacing.knights_a_line == 0 ? '\n' : ' ';
		at = put_pair(at, board->knights[n]);
	}
	buffer_commit(out, spacing.lacks_end ? at : put_string(at, "\n"));
}

static void write_usaco(Buffer *out, const Result *result)
{
	write_usaco_lines(out, result->board, (Spacing){.knights_a_line = 1});
}

// Writes 21 knights to a line, as the judge's files have them. The statement's sample has its four
// two to a line, so up to four are written like that.
static void write_usaco_judge(Buffer *out, const Result *result)
{
	const Spacing own = {.knights_a_line = result->board->knight_count <= 4 ? 2 : 21};
	write_usaco_lines(out, result->board, result->spacing ? *result->spacing : own);
}

const Format format_line = {.write = write_line, .growth = 2};
const Format format_usaco = {.write = write_usaco, .growth = 2};
const Format format_usaco_judge = {.write = write_usaco_judge, .growth = 2};
