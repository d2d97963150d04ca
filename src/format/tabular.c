// The formats of one line a board, with tabs between the fields.
#include "format/format.h"
#include "format/notation.h"

static char *put_answer_line(char *at, Solution solution)
{
	return put_string(put_answer(at, solution.moves), "\n");
}

static void write_plain(Buffer *out, const Result *result)
{
	buffer_commit(out, put_answer_line(buffer_reserve(out, LINE_ROOM), result->solution));
}

// Writes an answer a line. The cast to a byte spares put_number its test for a large number.
static void write_plain_batch(Buffer *out, BatchResults batch)
{
	char *at = buffer_reserve(out, (size_t)BATCH_SIZE * LINE_ROOM);
	for (int i = 0; i < batch.count; i++)
		at = put_string(put_number(at, (uint8_t)batch.solutions[i].moves), "\n");
	buffer_commit(out, at);
}

// Writes the first field. At least LINE_ROOM is left for the fields that follow.
static char *start_with_board(Buffer *out, const Board *board)
{
	return put_string(put_board(buffer_reserve(out, BOARD_ROOM), board), "\t");
}

static void write_echo(Buffer *out, const Result *result)
{
	buffer_commit(out, put_answer_line(start_with_board(out, result->board), result->solution));
}

static void write_echo_batch(Buffer *out, BatchResults batch)
{
	char *at = buffer_reserve(out, (size_t)BATCH_SIZE * LINE_ROOM);
	for (int i = 0; i < batch.count; i++) {
		at = put_string(put_ordinary_line(at, batch.lines[i]), "\t");
		at = put_answer_line(at, batch.solutions[i]);
	}
	buffer_commit(out, at);
}

static char *put_move(char *at, Move move)
{
	memcpy(at, mover_prefixes[move.mover], sizeof mover_prefixes[0]);
	at += move.mover == MOVER_KNIGHT_WITH_KING ? 3 : 2;
	return put_square(put_string(put_square(at, move.from), "-"), move.to);
}

// Writes each move with a space after it. The last space is taken back, which leaves room for the
// line's end.
static char *add_moves(Buffer *out, char *at, const Route *route)
{
	enum { MOVES_AT_ONCE = 256, ROOM = MOVES_AT_ONCE * sizeof "NK:Z99-Z99 " };
	const Move *move = route->moves, *const end = move + route->move_count;
	while (move < end) {
		buffer_commit(out, at);
		at = buffer_reserve(out, ROOM);
		for (const Move *const pause = move + min(MOVES_AT_ONCE, (int)(end - move)); move < pause;
		     move++)
			at = put_string(put_move(at, *move), " ");
	}
	return route->move_count > 0 ? at - 1 : at;
}

static void write_trace(Buffer *out, const Result *result)
{
	const Route *const route = result->route;
	char *at =
		put_string(put_answer(start_with_board(out, result->board), result->solution.moves), "\t");
	if (route)
		at = put_square(at, result->solution.square);
	at = put_string(at, "\t");
	if (route)
		at = add_moves(out, at, route);
	buffer_commit(out, put_string(at, "\n"));
}

static void write_verdict(Buffer *out, const Result *result)
{
	const char *const verdict = result->objection ? "wrong\t" : "ok\t";
	buffer_commit(out, put_string(start_with_board(out, result->board), verdict));
	if (result->objection)
		buffer_add_string(out, result->objection);
	buffer_add_string(out, "\n");
}

static void write_verdict_batch(Buffer *out, BatchResults batch)
{
	char *at = buffer_reserve(out, (size_t)BATCH_SIZE * LINE_ROOM);
	for (int i = 0; i < batch.count; i++)
		at = put_string(put_ordinary_line(at, batch.lines[i]), "\tok\t\n");
	buffer_commit(out, at);
}

const Format format_plain = {
	.write = write_plain, .write_batch = write_plain_batch, .error_text = "error\n"};
const Format format_echo = {
	.write = write_echo, .write_batch = write_echo_batch, .error_text = "-\terror\n", .growth = 2};
const Format format_trace = {
	.write = write_trace, .error_text = "-\terror\t\t\n", .needs_route = true, .growth = 12};
const Format format_verdict = {.write = write_verdict,
                               .write_batch = write_verdict_batch,
                               .error_text = "-\terror\t\n",
                               .growth = 2};
