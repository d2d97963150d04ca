// What the fuzzers of the text parsers share. Beyond the sanitizers' checks, every board that a
// parser accepts must survive a round trip, and its trace must pass as a claim.
#ifndef FUZZ_H
#define FUZZ_H

#include "base/lines.h"
#include "format/format.h"
#include "format/notation.h"
#include "parse/claim.h"
#include "parse/line.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const SizeSpec task_size = {{8, 8}, SIZED_BY_TASK};

static inline Solver *fuzz_solver(void)
{
	static Solver *solver;
	if (!solver)
		solver = solver_new(cpu_kernel());
	return solver;
}

// Hands `work` a block as the stream would, on the heap so that reading past its padding shows.
static inline int fuzz_with_block(const uint8_t *data, size_t size, void (*work)(Span lines))
{
	char *const block = malloc(size + 1 + LINES_PADDING);
	assert(block);
	memcpy(block, data, size);
	block[size] = '\n';
	memset(block + size + 1, size % 2 ? 'A' : '1', LINES_PADDING);
	work((Span){block, block + size + 1});
	free(block);
	return 0;
}

static inline void check_error(const ParseError *error, Span line)
{
	assert(error->column >= 1 && error->column <= span_length(line) + 1);
	assert(error->message[0]);
	for (const char *byte = error->message; *byte; byte++)
		assert((unsigned char)*byte >= ' ' && *byte != '\x7f');
}

static inline bool check_claim(Cursor *cursor, const Board *board)
{
	return claim_holds(cursor, fuzz_solver(), board, solver_solve(fuzz_solver(), board).moves);
}

static inline void check_board(const Board *board)
{
	static char text[2 * LONGEST_LINE];
	static BoardBuilder again;
	Result result = {.board = board, .solution = solver_solve(fuzz_solver(), board)};
	if (result.solution.moves != IMPOSSIBLE)
		result.route = solver_route(fuzz_solver(), board, result.solution.square);
	Buffer out = buffer_in(text, sizeof text);
	format_trace.write(&out, &result);

	ParseError error;
	Cursor cursor = cursor_open((Span){text, out.next - 1}, &error);
	const Parsed parsed = line_parse(&again, task_size, &cursor, true);
	const bool holds = parsed == PARSED_BOARD && check_claim(&cursor, &again.board);
	assert(holds);
	assert(again.board.king == board->king && again.board.knight_count == board->knight_count);
	assert(
		!memcmp(again.board.knights, board->knights, (size_t)board->knight_count * sizeof(Square)));
}

#endif
