// The input forms: each finds the boards in a block of lines, and reports the invalid ones.
#include "camelot/job.h"

#include <inttypes.h>

// Lines before this block are counted only once they are done, so this waits for them.
static uint64_t line_number(JobState *job)
{
	return stream_await_turn(job->worker) + job->lines;
}

static void reject(JobState *job, uint64_t line)
{
	const Format *const format = job->plan.format;
	const LocatedError error = {job->error.message, *job->file_name, line, job->error.column};
	job->outcome = (Outcome){.has_boards = true, .has_failures = true};
	buffer_flush(job->out); // so that a terminal shows both streams in input order
	diag("%s:%" PRIu64 ":%" PRIu64 ": %s", error.file, error.line, error.column, error.message);
	if (format->error_text)
		buffer_add_string(job->out, format->error_text);
	if (format->write_error)
		format->write_error(job->out, &error);
}

static void accept_board(JobState *job, Cursor *rest)
{
	job->outcome.has_boards = true;
	job->plan.task->answer(job, rest);
}

static void take_line(JobState *job, Span line)
{
	Cursor cursor = cursor_open(line, &job->error);
	const Parsed parsed =
		line_parse(&job->builder, job->plan.size_spec, &cursor, job->plan.task->takes_claims);
	job->lines++;
	if (parsed == PARSED_BOARD)
		accept_board(job, &cursor);
	else if (parsed == PARSED_ERROR)
		reject(job, line_number(job));
}

// Stops at the first line that is not ordinary.
static void take_ordinary_lines(JobState *job, Span *lines)
{
	Batch batch;
	do {
		scan(job->plan.kernel, lines, job->plan.task->takes_claims, &batch);
		if (batch.count == 0)
			return;
		job->outcome.has_boards = true;
		job->plan.task->answer_batch(job, &batch);
		job->lines += (uint64_t)batch.count;
	} while (batch.count == BATCH_SIZE);
}

static uint64_t read_lines(void *state, Block block)
{
	JobState *const job = state;
	const bool has_fast_path =
		job->plan.task->answer_batch && size_is_8x8(job->plan.size_spec.size);
	job->lines = block.is_cut;
	if (block.is_cut) {
		error_line_too_long(&job->error);
		reject(job, line_number(job));
		return job->lines;
	}
	for (;;) {
		if (has_fast_path)
			take_ordinary_lines(job, &block.lines);
		if (span_length(block.lines) == 0)
			return job->lines;
		take_line(job, lines_take(&block.lines));
	}
}

static void finish_usaco_board(JobState *job)
{
	const Parsed parsed = usaco_finish(&job->usaco, &job->builder, &job->error);
	if (parsed == PARSED_BOARD)
		accept_board(job, NULL);
	else if (parsed == PARSED_ERROR)
		reject(job, job->header_line);
}

static uint64_t read_usaco(void *state, Block block)
{
	JobState *const job = state;
	job->lines = 0;
	if (line_number(job) == 0) // a failed read may have left the previous file in mid-board
		job->usaco = (Usaco){USACO_NO_BOARD};
	while (span_length(block.lines) > 0) {
		const Span line = lines_take(&block.lines);
		job->lines++;
		if (usaco_is_header(line)) {
			finish_usaco_board(job);
			job->header_line = line_number(job);
		}
		if (!usaco_feed(&job->usaco, &job->builder, line, block.is_cut, &job->error))
			reject(job, line_number(job));
	}
	if (block.is_last)
		finish_usaco_board(job);
	return job->lines;
}

const Input input_line = {read_lines,
                          .what_to_type = "one board a line, king first, like D4A3A8H1H8"};
const Input input_usaco = {read_usaco, "ROWS COLS, then the pieces, king first, like D 4",
                           .spans_blocks = true, .has_lower_case_files = true};
