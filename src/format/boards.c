// The formats that write the boards themselves. An invalid board leaves no trace in them.
#include "format/format.h"
#include "format/notation.h"

static void write_line(Buffer *out, const Result *result)
{
	buffer_commit(out, put_string(put_board(buffer_reserve(out, BOARD_ROOM), result->board), "\n"));
}

static char *put_pair(char *at, Square square)
{
	*at++ = (char)('A' + square_col(square));
	return put_string(put_number(put_string(at, " "), (uint64_t)square_row(square) + 1), "\n");
}

static void write_usaco(Buffer *out, const Result *result)
{
	const Board *const board = result->board;
	char *at = buffer_reserve(out, BOARD_ROOM);
	at = put_string(put_number(at, (uint64_t)board->size.rows), " ");
	at = put_string(put_number(at, (uint64_t)board->size.cols), "\n");
	at = put_pair(at, board->king);
	for (int n = 0; n < board->knight_count; n++)
		at = put_pair(at, board->knights[n]);
	buffer_commit(out, at);
}

const Format format_line = {write_line, .growth = 2};
const Format format_usaco = {write_usaco, .growth = 2};
