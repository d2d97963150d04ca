// What can be done with a board: solve it, price every square, check a claim, or only write it.
#include "camelot/pipeline.h"
#include "format/notation.h"
#include "parse/claim.h"

_Static_assert((int)BOARD_ROOM <= OUTPUT_STORAGE && BATCH_SIZE * LINE_ROOM <= OUTPUT_STORAGE,
               "a format may reserve a whole board or batch at once");

static void write_solved(Pipeline *pipeline, Result result)
{
	if (pipeline->options->format->needs_route && result.solution.moves != IMPOSSIBLE)
		result.route = solver_route(pipeline->solver, result.board, result.solution.square);
	write_result(pipeline->options, pipeline->out, result);
}

static void solve(Pipeline *pipeline, Cursor *rest)
{
	(void)rest;
	const Board *const board = &pipeline->builder.board;
	Result result = {.board = board, .solution = solver_solve(pipeline->solver, board)};
	if (pipeline->options->action == &action_map && result.solution.moves != IMPOSSIBLE)
		result.map = solver_map(pipeline->solver, board);
	write_solved(pipeline, result);
}

static void solve_batch(Pipeline *pipeline, const Batch *batch)
{
	Solution solutions[BATCH_SIZE];
	solver_solve_packed(pipeline->solver, batch->boards, batch->count, solutions);
	if (pipeline->options->format->write_batch)
		pipeline->options->format->write_batch(
			pipeline->out, (BatchResults){batch->count, batch->lines, solutions});
	else
		for (int i = 0; i < batch->count; i++) {
			read_ordinary_line(&pipeline->builder.board, batch->lines[i]);
			write_solved(pipeline,
			             (Result){.board = &pipeline->builder.board, .solution = solutions[i]});
		}
}

static void write_verdict(Pipeline *pipeline, Cursor *claim, int32_t minimum)
{
	Result result = {.board = &pipeline->builder.board};
	if (!claim_holds(claim, pipeline->solver, result.board, minimum)) {
		result.objection = pipeline->error.message;
		pipeline->outcome.has_failures = true;
	}
	write_result(pipeline->options, pipeline->out, result);
}

static void check(Pipeline *pipeline, Cursor *claim)
{
	write_verdict(pipeline, claim, solver_solve(pipeline->solver, &pipeline->builder.board).moves);
}

// Judges one claim in full, to word its objection. The scanner has kept only the claimed count.
static void check_one_of_batch(Pipeline *pipeline, const Batch *batch, int place, int32_t minimum)
{
	const Span squares = batch->lines[place];
	const Span rest = lines_take(&(Span){squares.end, batch->end});
	Cursor claim = {squares.start, rest.start, rest.end, &pipeline->error};
	cursor_skip_gap(&claim);
	read_ordinary_line(&pipeline->builder.board, squares);
	write_verdict(pipeline, &claim, minimum);
}

// Judges a batch. Each run of right claims is written at once, and the claim that ends it alone.
static void check_batch(Pipeline *pipeline, const Batch *batch)
{
	const Format *const format = pipeline->options->format;
	Solution solutions[BATCH_SIZE];
	solver_solve_packed(pipeline->solver, batch->boards, batch->count, solutions);
	for (int first = 0; first < batch->count;) {
		int end = first;
		while (format->write_batch && end < batch->count &&
		       batch->claimed_moves[end] == solutions[end].moves)
			end++;
		if (end > first)
			format->write_batch(pipeline->out, (BatchResults){end - first, batch->lines + first,
			                                                  solutions + first});
		if (end < batch->count)
			check_one_of_batch(pipeline, batch, end, solutions[end].moves);
		first = end + 1;
	}
}

static void convert(Pipeline *pipeline, Cursor *rest)
{
	(void)rest;
	write_result(pipeline->options, pipeline->out, (Result){.board = &pipeline->builder.board});
}

const Action action_solve = {.answer = solve, .answer_batch = solve_batch};
const Action action_map = {.answer = solve, .growth = 100};
const Action action_check = {.answer = check, .answer_batch = check_batch, .takes_claims = true};
const Action action_convert = {.answer = convert, .uses_one_thread = true};
