// Writes the task's input, runs the program, and reads its answer from wherever it went.
#include "tester/judge.h"

#include "cli/diag.h"
#include "cli/flags.h"
#include "format/notation.h"
#include "stream/io.h"
#include "tester/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PROGRESS_WIDTH = 40 };

Judge *judge_open(const Options *options)
{
	Judge *const judge = calloc(1, sizeof *judge);
	if (!judge || !(judge->solver = solver_new(kernel_in_use())))
		DIE("%s", strerror(ENOMEM));
	judge->options = options;
	judge->shows_progress = isatty(STDERR_FILENO);
	suspects_start(&judge->suspects, options->largest);
	signals_catch();
	judge->scratch = scratch_create(options->command);
	return judge;
}

void judge_progress(const Judge *judge, const char *format, ...)
{
	if (!judge->shows_progress)
		return;
	char text[PROGRESS_WIDTH + 1];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	fprintf(stderr, "\r%-*s\r", PROGRESS_WIDTH, text);
}

static void clean_up(const Judge *judge, int interruption)
{
	judge_progress(judge, " ");
	scratch_remove();
	signals_release(interruption);
}

void judge_close(const Judge *judge)
{
	clean_up(judge, 0);
}

void judge_free(Judge *judge)
{
	solver_free(judge->solver);
	free(judge);
}

void write_input(Buffer *out, const Options *options, const Board *board)
{
	(options->is_usaco ? format_usaco : format_line).write(out, &(Result){.board = board});
}

// Where case does not count, the second name is there already.
static void write_file(int directory, const char *name, Span text)
{
	const int fd = openat(directory, name, O_WRONLY | O_CREAT | O_EXCL, 0666);
	if (fd < 0 ? errno != EEXIST : !io_write_all(fd, text) || close(fd) != 0)
		DIE("cannot write %s in the scratch directory: %s", name, strerror(errno));
}

// Returns a descriptor that reads it. A second link costs less than a second file.
static int provide_input(Judge *judge, const Board *board)
{
	char storage[BOARD_ROOM];
	Buffer text = buffer_over(storage, sizeof storage, (Sink){0}); // never fills
	write_input(&text, judge->options, board);
	scratch_reset(&judge->scratch);
	const int directory = judge->scratch.fd;
	write_file(directory, input_names[0], (Span){text.start, text.next});
	if (linkat(directory, input_names[0], directory, input_names[1], 0) != 0)
		write_file(directory, input_names[1], (Span){text.start, text.next});
	return openat(directory, input_names[0], O_RDONLY | O_CLOEXEC);
}

// The program may have made anything of that name, such as a pipe that would never end.
static void read_answer_file(int directory, const char *name, Trial *trial)
{
	const int fd = openat(directory, name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
	if (fd < 0)
		return;
	struct stat status;
	if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode)) {
		trial->answer_file = name;
		trial->answer = (Capture){0};
		const Sink sink = capture_start(&trial->answer);
		char bytes[1 << 16];
		for (ssize_t count;
		     !trial->answer.is_cut && (count = io_read(fd, bytes, sizeof bytes)) > 0;)
			sink.take(sink.context, (Span){bytes, bytes + count});
	}
	close(fd);
}

static void refuse_command(const char *name, int error)
{
	const bool is_here = access(name, F_OK) == 0;
	if (is_here && access(name, X_OK) != 0)
		DIE("cannot run %s: it is not a program (compile it, or name its interpreter first, as in "
		    "python3 sol.py)",
		    name);
	if (is_here && !strchr(name, '/'))
		DIE("cannot run %s: %s (for the one in this directory, write ./%s)", name, strerror(error),
		    name);
	DIE("cannot run %s: %s%s", name, strerror(error),
	    is_here && error == ENOENT ? " (is its #! line right, and saved without CRLF?)" : "");
}

static void run_program(Judge *judge, Trial *trial)
{
	const Options *const options = judge->options;
	const Launch launch = {options->command,
	                       judge->scratch.fd,
	                       provide_input(judge, &trial->board),
	                       options->time_limit,
	                       capture_start(&trial->answer),
	                       capture_end(&trial->errors)};
	trial->ending = process_run(&launch);
	close(launch.input);
	if (trial->ending.interruption || trial->ending.start_error)
		clean_up(judge, trial->ending.interruption);
	if (trial->ending.start_error)
		refuse_command(options->command[0], trial->ending.start_error);
	for (int i = 0; i < 2 && !trial->answer_file; i++)
		read_answer_file(judge->scratch.fd, output_names[i ^ options->is_usaco], trial);
}

void judge_run(Judge *judge, const Board *board, Trial *trial)
{
	*trial = (Trial){*board, .solution = solver_solve(judge->solver, board)};
	run_program(judge, trial);
	if (trial->ending.timed_out) { // a slow program may still take a shortcut
		trial->verdict = VERDICT_TIMEOUT;
		judge->timeouts++;
		return;
	}
	const bool has_crashed = trial->ending.signal || trial->ending.status;
	int32_t answer;
	if (has_crashed || !capture_number(&trial->answer, &answer))
		answer = NO_ANSWER;
	trial->verdict = has_crashed                       ? VERDICT_CRASHED
	                 : answer == trial->solution.moves ? VERDICT_OK
	                                                   : VERDICT_WRONG;
	suspects_narrow(&judge->suspects, judge->solver, board, answer);
}
