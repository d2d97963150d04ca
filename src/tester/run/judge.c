// Joins the scratch directory, the task's files and the process into one run with a verdict.
#include "tester/run/judge.h"

#include "cli/diag.h"
#include "tester/run/process.h"
#include "tester/run/scratch.h"
#include "tester/run/signal_pipe.h"
#include "tester/run/task_files.h"

#include <signal.h>
#include <unistd.h>

Judge judge_open(const Options *options)
{
	signal_pipe_open();
	const Mirror scratch = scratch_create();
	return (Judge){
		.options = options, .scratch = scratch, .command = command_new(options, scratch.fd)};
}

void judge_close(const Judge *judge)
{
	show_progress("");
	command_free(&judge->command);
	scratch_remove();
	signal_pipe_close();
}

Span input_text(Input input, const Board *board, char storage[BOARD_ROOM])
{
	Buffer text = buffer_in(storage, BOARD_ROOM);
	const Format *const format = input.is_usaco ? &format_usaco_judge : &format_line;
	format->write(&text, &(Result){.board = board, .spacing = input.spacing});
	return buffer_text(&text);
}

static Process run_program(const Judge *judge, Span input, Transcript *transcript)
{
	Process process = {
		.command = &judge->command,
		.time_limit = judge->options->time_limit,
		.directory = judge->scratch.fd,
		.input = judge->gives_only_usaco_file
	                 ? task_files_write_usaco_input(judge->scratch.fd, input)
	                 : task_files_write_input(judge->scratch.fd, input),
		.output = capture_sink(&transcript->output),
		.errors = capture_sink(&transcript->errors),
	};
	process_run(&process);
	close(process.input);
	if (process.interruption || process.start_error)
		judge_close(judge);
	if (process.interruption)
		raise(process.interruption);
	if (process.start_error)
		program_refuse(judge->options->command, judge->options->boards_path, process.start_error);
	return process;
}

// Judges the answer alone. A number such as inf is wrong, while 10.0 for 10 is in the wrong format.
static Verdict judge_answer(const Capture *answer, int32_t minimum, double *number)
{
	if (span_length(capture_text(answer)) == 0)
		return VERDICT_NO_ANSWER;
	if (!capture_number(answer, number))
		return VERDICT_OTHER_TEXT;
	if (*number != minimum)
		return *number < minimum ? VERDICT_TOO_LOW : VERDICT_TOO_HIGH;
	return capture_is_integer(answer) ? VERDICT_RIGHT : VERDICT_OTHER_TEXT;
}

void judge_run(Judge *judge, Input input, Run *run, Transcript *transcript)
{
	char storage[BOARD_ROOM];
	*transcript = (Transcript){0};
	const Process process = run_program(judge, input_text(input, &run->board, storage), transcript);
	const char *const flooded_file = task_files_find_flood(judge->scratch.fd);
	transcript->file_name =
		task_files_read_answer(judge->scratch.fd, input.is_usaco, &transcript->file);
	transcript->other_files = mirror_restore(&judge->scratch);

	const Capture *const answer = answer_in(transcript);
	run->answer_verdict = judge_answer(answer, run->solution.moves, &run->number);
	run->verdict = run->answer_verdict;
	run->mentions_minimum = capture_mentions(answer, run->solution.moves);
	run->answer_hash = span_hash(capture_text(answer));
	run->seconds = process.seconds;
	if (flooded_file) {
		run->verdict = VERDICT_FLOOD;
		transcript->file_name = flooded_file;
	} else if (process.has_timed_out) {
		run->verdict = VERDICT_TIMEOUT;
	} else if (process.signal || process.status) {
		run->verdict = VERDICT_CRASH;
		run->signal = process.signal;
		run->status = process.status;
	}
}
