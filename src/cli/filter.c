#include "cli/filter.h"

#include "core/solver.h"
#include "stream/stream.h"
#include "text/claim.h"
#include "text/usaco.h"

#include <inttypes.h>

typedef struct {
	const Options *options;
	const char *name;
	Outcome outcome;
} File;

// What one worker needs, and what it has found.
typedef struct {
	const Options *options;
	const char *file_name;
	Worker *worker;
	Buffer *out;
	Solver *solver;
	Outcome outcome;
	uint64_t lines; // taken from this block so far
	Fault fault;
	Setup setup;
	Usaco usaco;
	uint64_t header_line;
} Filter;

// Lines before this block are counted only once they are done, so this waits for them.
static uint64_t line_number(Filter *filter)
{
	return stream_await_turn(filter->worker) + filter->lines;
}

static void reject(Filter *filter, uint64_t line)
{
	const Format *const format = filter->options->format;
	filter->outcome = (Outcome){STATUS_INVALID, true};
	buffer_flush(filter->out); // so that a terminal shows both streams in input order
	diag("%s:%" PRIu64 ":%zu: %s", filter->file_name, line, filter->fault.column,
	     filter->fault.message);
	if (format->error_text)
		buffer_add_string(filter->out, format->error_text);
	else
		format->write_error(filter->out, &(Complaint){&filter->fault, filter->file_name, line});
}

// Adds the route, if the format needs one.
static void write_result(Filter *filter, Result result)
{
	const Format *const format = filter->options->format;
	if (format->needs == NEEDS_ROUTE && result.solution.moves != IMPOSSIBLE)
		result.route = solver_route(filter->solver, result.board, result.solution.square);
	format->write(filter->out, &result);
}

static bool needs_solution(const Format *format)
{
	return format->needs == NEEDS_SOLUTION || format->needs == NEEDS_ROUTE;
}

// `claim` is the rest of the board's line, for a format that needs a verdict.
static void answer(Filter *filter, Cursor *claim)
{
	const Format *const format = filter->options->format;
	Result result = {.board = &filter->setup.board};
	if (needs_solution(format))
		result.solution = solver_solve(filter->solver, result.board);
	if (format->needs == NEEDS_VERDICT && !claim_holds(claim, filter->solver, result.board)) {
		result.objection = filter->fault.message;
		filter->outcome.status = STATUS_INVALID;
	}
	filter->outcome.has_boards = true;
	write_result(filter, result);
}

static void answer_batch(Filter *filter, Batch *batch)
{
	const Format *const format = filter->options->format;
	Board *const board = &filter->setup.board;
	solver_solve_packed(filter->solver, batch->boards, batch->count, batch->solutions);
	filter->outcome.has_boards = true;
	if (format->write_batch)
		format->write_batch(filter->out, batch);
	else
		for (int i = 0; i < batch->count; i++) {
			read_ordinary_line(board, batch->lines[i]);
			write_result(filter, (Result){.board = board, .solution = batch->solutions[i]});
		}
}

static void take_line(Filter *filter, Span line)
{
	const Options *const options = filter->options;
	Cursor cursor = cursor_open(line, &filter->fault);
	const Parsed parsed = (options->format->needs == NEEDS_VERDICT ? line_parse_start : line_parse)(
		&filter->setup, options->frame, &cursor);
	filter->lines++;
	if (parsed == PARSED_BOARD)
		answer(filter, &cursor);
	else if (parsed == PARSED_FAULT)
		reject(filter, line_number(filter));
}

// Stops at the first line that is not ordinary.
static void take_ordinary_lines(Filter *filter, Span *lines)
{
	Batch batch;
	do {
		scan(filter->options->kernel, lines, &batch);
		if (batch.count > 0)
			answer_batch(filter, &batch);
		filter->lines += (uint64_t)batch.count;
	} while (batch.count == BATCH_SIZE);
}

static uint64_t work_on_lines(void *state, Block block)
{
	Filter *const filter = state;
	const Options *const options = filter->options;
	const bool has_fast_path = needs_solution(options->format) && size_is_8x8(options->frame.size);
	filter->lines = 0;
	for (;;) {
		if (has_fast_path)
			take_ordinary_lines(filter, &block.lines);
		if (span_length(block.lines) == 0)
			return filter->lines;
		take_line(filter, lines_take(&block.lines));
	}
}

static void finish_usaco_board(Filter *filter)
{
	const Parsed parsed = usaco_finish(&filter->usaco, &filter->setup, &filter->fault);
	if (parsed == PARSED_BOARD)
		answer(filter, NULL);
	else if (parsed == PARSED_FAULT)
		reject(filter, filter->header_line);
}

static uint64_t work_on_usaco(void *state, Block block)
{
	Filter *const filter = state;
	for (filter->lines = 0; span_length(block.lines) > 0;) {
		const Span line = lines_take(&block.lines);
		filter->lines++;
		if (usaco_is_header(line)) {
			finish_usaco_board(filter);
			filter->header_line = line_number(filter);
		}
		if (!usaco_feed(&filter->usaco, &filter->setup, line, &filter->fault))
			reject(filter, line_number(filter));
	}
	if (block.is_last)
		finish_usaco_board(filter);
	return filter->lines;
}

static void *hire(void *context, Worker *worker, Buffer *out)
{
	const File *const file = context;
	Filter *const filter = malloc(sizeof *filter);
	Solver *const solver = filter ? solver_new(file->options->kernel) : NULL;
	if (!solver) {
		free(filter);
		return NULL;
	}
	*filter = (Filter){file->options, file->name, worker, out, .solver = solver};
	return filter;
}

static void dismiss(void *context, void *state)
{
	File *const file = context;
	Filter *const filter = state;
	file->outcome = outcome_join(file->outcome, filter->outcome);
	solver_free(filter->solver);
	free(filter);
}

Outcome filter_file(const Options *options, int fd, const char *name, Output *output)
{
	if (output_is_same_file(output, fd)) {
		diag("%s: the input is the same file as %s", name, output->name);
		return (Outcome){STATUS_TROUBLE, false};
	}
	File file = {.options = options, .name = name};
	const Job job = {.hire = hire,
	                 .dismiss = dismiss,
	                 .context = &file,
	                 .work = options->reads_usaco ? work_on_usaco : work_on_lines,
	                 .threads = options->threads,
	                 .growth = options->format->growth};
	const int error = stream_run(fd, &job, output_sink(output));
	if (error) {
		diag("cannot read %s: %s", name, strerror(error));
		file.outcome.status = STATUS_TROUBLE;
	}
	return file.outcome;
}
