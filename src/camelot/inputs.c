#include "cli/clerk.h"

#include "core/solver.h"
#include "parse/claim.h"
#include "parse/usaco.h"

#include <inttypes.h>

// What one worker needs, and what it has found.
typedef struct {
	const Docket *docket;
	Worker *worker;
	Buffer *out;
	Solver *solver;
	Outcome outcome;
	uint64_t lines; // taken from this block so far
	ParseError error;
	BoardBuilder builder;
	Usaco usaco;
	uint64_t header_line;
} Clerk;

// Lines before this block are counted only once they are done, so this waits for them.
static uint64_t line_number(Clerk *clerk)
{
	return stream_await_turn(clerk->worker) + clerk->lines;
}

static void reject(Clerk *clerk, uint64_t line)
{
	const Format *const format = clerk->docket->options->format;
	clerk->outcome = (Outcome){STATUS_INVALID, true};
	buffer_flush(clerk->out); // so that a terminal shows both streams in input order
	diag("%s:%" PRIu64 ":%zu: %s", clerk->docket->file_name, line, clerk->error.column,
	     clerk->error.message);
	if (format->error_text)
		buffer_add_string(clerk->out, format->error_text);
	else
		format->write_error(clerk->out,
		                    &(LocatedError){&clerk->error, clerk->docket->file_name, line});
}

// Adds the route, if the format needs one.
static void write_result(Clerk *clerk, Result result)
{
	const Format *const format = clerk->docket->options->format;
	if (format->needs == NEEDS_ROUTE && result.solution.moves != IMPOSSIBLE)
		result.route = solver_route(clerk->solver, result.board, result.solution.square);
	format->write(clerk->out, &result);
}

static bool needs_solution(const Format *format)
{
	return format->needs == NEEDS_SOLUTION || format->needs == NEEDS_ROUTE;
}

// `claim` is the rest of the board's line, for a format that needs a verdict.
static void answer(Clerk *clerk, Cursor *claim)
{
	const Format *const format = clerk->docket->options->format;
	Result result = {.board = &clerk->builder.board};
	if (needs_solution(format))
		result.solution = solver_solve(clerk->solver, result.board);
	if (format->needs == NEEDS_VERDICT && !claim_holds(claim, clerk->solver, result.board)) {
		result.objection = clerk->error.message;
		clerk->outcome.status = STATUS_INVALID;
	}
	clerk->outcome.has_boards = true;
	write_result(clerk, result);
}

static void answer_batch(Clerk *clerk, Batch *batch)
{
	const Format *const format = clerk->docket->options->format;
	Board *const board = &clerk->builder.board;
	solver_solve_packed(clerk->solver, batch->boards, batch->count, batch->solutions);
	clerk->outcome.has_boards = true;
	if (format->write_batch)
		format->write_batch(clerk->out, batch);
	else
		for (int i = 0; i < batch->count; i++) {
			read_ordinary_line(board, batch->lines[i]);
			write_result(clerk, (Result){.board = board, .solution = batch->solutions[i]});
		}
}

static void take_line(Clerk *clerk, Span line)
{
	const Options *const options = clerk->docket->options;
	Cursor cursor = cursor_open(line, &clerk->error);
	const Parsed parsed = (options->format->needs == NEEDS_VERDICT ? line_parse_start : line_parse)(
		&clerk->builder, options->size_spec, &cursor);
	clerk->lines++;
	if (parsed == PARSED_BOARD)
		answer(clerk, &cursor);
	else if (parsed == PARSED_ERROR)
		reject(clerk, line_number(clerk));
}

// Stops at the first line that is not ordinary.
static void take_ordinary_lines(Clerk *clerk, Span *lines)
{
	Batch batch;
	do {
		scan(clerk->docket->options->kernel, lines, &batch);
		if (batch.count > 0)
			answer_batch(clerk, &batch);
		clerk->lines += (uint64_t)batch.count;
	} while (batch.count == BATCH_SIZE);
}

static uint64_t work_on_lines(void *state, Block block)
{
	Clerk *const clerk = state;
	const Options *const options = clerk->docket->options;
	const bool has_fast_path =
		needs_solution(options->format) && size_is_8x8(options->size_spec.size);
	clerk->lines = block.is_cut;
	if (block.is_cut) {
		error_line_too_long(&clerk->error);
		reject(clerk, line_number(clerk));
		return clerk->lines;
	}
	for (;;) {
		if (has_fast_path)
			take_ordinary_lines(clerk, &block.lines);
		if (span_length(block.lines) == 0)
			return clerk->lines;
		take_line(clerk, lines_take(&block.lines));
	}
}

static void finish_usaco_board(Clerk *clerk)
{
	const Parsed parsed = usaco_finish(&clerk->usaco, &clerk->builder, &clerk->error);
	if (parsed == PARSED_BOARD)
		answer(clerk, NULL);
	else if (parsed == PARSED_ERROR)
		reject(clerk, clerk->header_line);
}

static uint64_t work_on_usaco(void *state, Block block)
{
	Clerk *const clerk = state;
	clerk->lines = 0;
	if (line_number(clerk) == 0) // a failed read may have left the previous file in mid-board
		clerk->usaco = (Usaco){USACO_NO_BOARD};
	while (span_length(block.lines) > 0) {
		const Span line = lines_take(&block.lines);
		clerk->lines++;
		if (usaco_is_header(line)) {
			finish_usaco_board(clerk);
			clerk->header_line = line_number(clerk);
		}
		if (!usaco_feed(&clerk->usaco, &clerk->builder, line, block.is_cut, &clerk->error))
			reject(clerk, line_number(clerk));
	}
	if (block.is_last)
		finish_usaco_board(clerk);
	return clerk->lines;
}

static void *state_new(void *context, Worker *worker, Buffer *out)
{
	const Docket *const docket = context;
	Clerk *const clerk = malloc(sizeof *clerk);
	Solver *const solver = clerk ? solver_new(docket->options->kernel) : NULL;
	if (!solver) {
		free(clerk);
		return NULL;
	}
	*clerk = (Clerk){docket, worker, out, .solver = solver};
	return clerk;
}

static void state_free(void *context, void *state)
{
	Docket *const docket = context;
	Clerk *const clerk = state;
	docket->outcome.status = status_worst(docket->outcome.status, clerk->outcome.status);
	docket->outcome.has_boards |= clerk->outcome.has_boards;
	solver_free(clerk->solver);
	free(clerk);
}

Job clerk_job(Docket *docket)
{
	return (Job){.state_new = state_new,
	             .state_free = state_free,
	             .context = docket,
	             .work = docket->options->reads_usaco ? work_on_usaco : work_on_lines,
	             .threads = docket->options->threads,
	             .growth = docket->options->format->growth};
}
