// Joins the scratch directory, the task's files and the process into one run with a verdict.
#include "tester/run/judge.h"

#include "tester/progress.h"
#include "tester/run/process.h"
#include "tester/run/scratch.h"
#include "tester/run/signal_pipe.h"
#include "tester/run/task_files.h"

#include <signal.h>
#include <unistd.h>

Judge judge_open(const Options *options, Solver *solver, Mirror *scratch)
{
	signal_pipe_open();
	*scratch = scratch_create();
	return (Judge){options, solver, scratch};
}

void judge_close(void)
{
	progress_clear();
	scratch_remove();
	signal_pipe_close();
}

Span input_text(const Format *input, const Board *board, char storage[BOARD_ROOM])
{
	Buffer text = buffer_in(storage, BOARD_ROOM);
	input->write(&text, &(Result){.board = board});
	return buffer_text(&text);
}

static Ending run_program(const Judge *judge, const Format *input, Trial *trial)
{
	char storage[BOARD_ROOM];
	const Span text = input_text(input, &trial->board, storage);
	const Launch launch = {
		.program = &judge->options->program,
		.command = judge->options->command,
		.directory = judge->scratch->fd,
		.input = task_files_write_input(judge->scratch->fd, text),
		.time_limit = judge->options->time_limit,
		.output = capture_sink(&trial->answer),
		.errors = capture_sink(&trial->errors),
	};
	const Ending ending = process_run(&launch);
	close(launch.input);
	if (ending.interruption || ending.start_error)
		judge_close();
	if (ending.interruption)
		raise(ending.interruption);
	if (ending.start_error)
		program_refuse(launch.command[0], ending.start_error);
	return ending;
}

// A number such as inf is a wrong answer, while 10.0 for 10 is only in the wrong format.
static Outcome judge_answer(const Capture *answer, int32_t minimum)
{
	double number;
	if (span_length(capture_text(answer)) == 0)
		return (Outcome){.verdict = VERDICT_NO_ANSWER};
	if (!capture_number(answer, &number))
		return (Outcome){.verdict = VERDICT_OTHER_TEXT};
	if (number != minimum)
		return (Outcome){.verdict = VERDICT_WRONG_NUMBER, .number = number};
	if (!capture_is_integer(answer))
		return (Outcome){.verdict = VERDICT_OTHER_TEXT};
	return (Outcome){.verdict = VERDICT_RIGHT, .number = number};
}

void judge_run(const Judge *judge, const Board *board, const Format *input, Trial *trial)
{
	*trial = (Trial){.board = *board, .solution = solver_solve(judge->solver, board)};
	const Ending ending = run_program(judge, input, trial);
	const char *const flooded_file = task_files_find_flood(judge->scratch->fd);
	trial->seconds = ending.seconds;
	trial->answer_file =
		task_files_read_answer(judge->scratch->fd, input != &format_line, &trial->answer);
	trial->other_files = mirror_restore(judge->scratch);
	if (flooded_file) {
		trial->outcome.verdict = VERDICT_FLOOD;
		trial->answer_file = flooded_file;
	} else if (ending.timed_out) {
		trial->outcome.verdict = VERDICT_TIMEOUT;
	} else if (ending.signal || ending.status) {
		trial->outcome =
			(Outcome){.verdict = VERDICT_CRASH, .signal = ending.signal, .status = ending.status};
	} else {
		trial->outcome = judge_answer(&trial->answer, trial->solution.moves);
	}
}
