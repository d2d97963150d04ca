// The input forms: each finds the boards in a block of lines, and reports the invalid ones.
#include "camelot/pipeline.h"

#include <inttypes.h>

// Returns the line's number in its file. It waits for earlier blocks, whose lines count too.
static uint64_t line_number(Pipeline *pipeline)
{
	return stream_await_turn(pipeline->worker) + pipeline->lines;
}

static void reject(Pipeline *pipeline, uint64_t line)
{
	const Format *const format = pipeline->options->format;
	const LocatedError error = {pipeline->error.message, *pipeline->file_name, line,
	                            pipeline->error.column};
	pipeline->outcome = (Outcome){.has_boards = true, .has_failures = true};
	buffer_flush(pipeline->out); // A terminal then shows answers and errors in input order.
	diag("%s:%" PRIu64 ":%" PRIu64 ": %s", error.file, error.line, error.column, error.message);
	if (format->error_text)
		buffer_add_string(pipeline->out, format->error_text);
	if (format->write_error)
		format->write_error(pipeline->out, &error);
}

static void accept_board(Pipeline *pipeline, Cursor *rest)
{
	pipeline->outcome.has_boards = true;
	pipeline->options->action->answer(pipeline, rest);
}

static void take_line(Pipeline *pipeline, Span line)
{
	Cursor cursor = cursor_open(line, &pipeline->error);
	const Parsed parsed = line_parse(&pipeline->builder, pipeline->options->size_spec, &cursor,
	                                 pipeline->options->action->takes_claims);
	pipeline->lines++;
	if (parsed == PARSED_BOARD)
		accept_board(pipeline, &cursor);
	else if (parsed == PARSED_ERROR)
		reject(pipeline, line_number(pipeline));
}

// Answers lines on the fast path, a batch at a time, up to the first that is not ordinary.
static void take_ordinary_lines(Pipeline *pipeline, Span *lines)
{
	Batch batch;
	do {
		scan(pipeline->options->kernel, lines, pipeline->options->action->takes_claims, &batch);
		if (batch.count == 0)
			return;
		pipeline->outcome.has_boards = true;
		pipeline->options->action->answer_batch(pipeline, &batch);
		pipeline->lines += (uint64_t)batch.count;
	} while (batch.count == BATCH_SIZE);
}

static uint64_t read_lines(void *state, Block block)
{
	Pipeline *const pipeline = state;
	const bool has_fast_path =
		pipeline->options->action->answer_batch && size_is_8x8(pipeline->options->size_spec.size);
	pipeline->lines = 0;
	if (block.is_cut) {
		pipeline->lines++;
		error_line_too_long(&pipeline->error);
		reject(pipeline, line_number(pipeline));
		return pipeline->lines;
	}
	for (;;) {
		if (has_fast_path)
			take_ordinary_lines(pipeline, &block.lines);
		if (span_length(block.lines) == 0)
			return pipeline->lines;
		take_line(pipeline, lines_take(&block.lines));
	}
}

static void take_usaco_board(void *pipeline, Parsed parsed, uint64_t line)
{
	if (parsed == PARSED_BOARD)
		accept_board(pipeline, NULL);
	else
		reject(pipeline, line);
}

static uint64_t read_usaco(void *state, Block block)
{
	Pipeline *const pipeline = state;
	const uint64_t earlier = stream_await_turn(pipeline->worker);
	if (earlier == 0) // Each file starts afresh, even if a failed read ended the last in mid-board.
		pipeline->usaco = (Usaco){.builder = &pipeline->builder,
		                          .error = &pipeline->error,
		                          .take = take_usaco_board,
		                          .context = pipeline};
	uint64_t lines = 0;
	while (span_length(block.lines) > 0) {
		lines++;
		usaco_feed(&pipeline->usaco, lines_take(&block.lines), earlier + lines, block.is_cut);
	}
	if (block.is_last)
		usaco_finish(&pipeline->usaco);
	return lines;
}

const Input input_line = {
	.read_block = read_lines,
	.what_to_type = "one board a line, king first, like D4A3A8H1H8",
};
const Input input_usaco = {
	.read_block = read_usaco,
	.what_to_type = "ROWS COLS, then the pieces, king first, like D 4",
	.spans_blocks = true,
};
