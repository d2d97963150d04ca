// The JSON Lines formats.
#include "base/escape.h"
#include "format/format.h"
#include "format/notation.h"

#include <inttypes.h>

// Starts an object, up to the text of its board.
static inline char *put_status(char *at, const char *status)
{
	return put_string(put_string(put_string(at, "{\"status\":\""), status), "\",\"board\":\"");
}

// Writes the status and the board. At least LINE_ROOM is left for the keys that follow.
static char *start_object(Buffer *out, const char *status, const Board *board)
{
	return put_string(put_board(put_status(buffer_reserve(out, BOARD_ROOM), status), board), "\"");
}

static inline char *put_solution(char *at, Solution solution)
{
	at = put_number(put_string(at, ",\"moves\":"), (uint64_t)solution.moves);
	return put_string(put_square(put_string(at, ",\"square\":\""), solution.square), "\"");
}

static char *put_move(char *at, Move move)
{
	at = put_string(at, "{\"piece\":\"");
	if (move.mover == MOVER_KING)
		at = put_string(at, "king");
	else
		at = put_string(at, "knight");
	if (move.mover == MOVER_KNIGHT_WITH_KING)
		at = put_string(at, "+king");
	at = put_square(put_string(at, "\",\"from\":\""), move.from);
	return put_string(put_square(put_string(at, "\",\"to\":\""), move.to), "\"}");
}

static char *add_trace(Buffer *out, char *at, const Route *route)
{
	at = put_string(at, ",\"trace\":[");
	for (int i = 0; i < route->move_count; i++) {
		buffer_commit(out, at);
		at = buffer_reserve(out, LINE_ROOM);
		if (i > 0)
			at = put_string(at, ",");
		at = put_move(at, route->moves[i]);
	}
	return put_string(at, "]");
}

static void add_map(Buffer *out, const Result *result)
{
	const int32_t *const costs = result->map->costs;
	const Size size = result->board->size;
	buffer_print(out, ",\"best\":[\"%s\"", square_name(result->solution.square).text);
	for (Square square = square_after(result->solution.square, size); square != NO_SQUARE;
	     square = square_after(square, size))
		if (costs[square] == result->solution.moves)
			buffer_print(out, ",\"%s\"", square_name(square).text);
	buffer_print(out,
	             "],\"without_ride\":%d,\"costs\":", cost_without_ride(result->map, result->board));
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, size)) {
		char *at = put_string(buffer_reserve(out, LINE_ROOM), square == 0 ? "{\"" : ",\"");
		at = put_string(put_square(at, square), "\":");
		if (costs[square] == IMPOSSIBLE)
			at = put_string(at, "null");
		else
			at = put_number(at, (uint64_t)costs[square]);
		buffer_commit(out, at);
	}
	buffer_add_string(out, "}");
}

static void write_solution(Buffer *out, const Result *result)
{
	const bool is_solved = result->solution.moves != IMPOSSIBLE;
	char *at = start_object(out, is_solved ? "solved" : "impossible", result->board);
	if (is_solved)
		at = put_solution(at, result->solution);
	if (result->route)
		at = add_trace(out, at, result->route);
	buffer_commit(out, at);
	if (result->map)
		add_map(out, result);
	buffer_add_string(out, "}\n");
}

static void write_batch(Buffer *out, BatchResults batch)
{
	char *at = buffer_reserve(out, (size_t)BATCH_SIZE * LINE_ROOM);
	for (int i = 0; i < batch.count; i++) {
		at = put_string(put_ordinary_line(put_status(at, "solved"), batch.lines[i]), "\"");
		at = put_string(put_solution(at, batch.solutions[i]), "}\n");
	}
	buffer_commit(out, at);
}

static void add_text(Buffer *out, const char *key, const char *text)
{
	buffer_add_string(out, key);
	escape_for_json(out, span_of(text));
}

static void write_verdict(Buffer *out, const Result *result)
{
	buffer_commit(out, start_object(out, result->objection ? "wrong" : "ok", result->board));
	if (result->objection)
		add_text(out, ",\"message\":", result->objection);
	buffer_add_string(out, "}\n");
}

static void write_verdict_batch(Buffer *out, BatchResults batch)
{
	char *at = buffer_reserve(out, (size_t)BATCH_SIZE * LINE_ROOM);
	for (int i = 0; i < batch.count; i++)
		at = put_string(put_ordinary_line(put_status(at, "ok"), batch.lines[i]), "\"}\n");
	buffer_commit(out, at);
}

static void write_error(Buffer *out, const LocatedError *error)
{
	add_text(out, "{\"status\":\"error\",\"message\":", error->message);
	add_text(out, ",\"file\":", error->file);
	buffer_print(out, ",\"line\":%" PRIu64 ",\"column\":%" PRIu64 "}\n", error->line,
	             error->column);
}

const Format format_json = {
	.write = write_solution, .write_batch = write_batch, .write_error = write_error, .growth = 6};
const Format format_json_trace = {
	.write = write_solution, .write_error = write_error, .needs_route = true, .growth = 60};
const Format format_json_verdict = {.write = write_verdict,
                                    .write_batch = write_verdict_batch,
                                    .write_error = write_error,
                                    .growth = 4};
