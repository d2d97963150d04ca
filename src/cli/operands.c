// Filters standard input, or each file operand in turn, to standard output.
#include "cli/filter.h"
#include "cli/modes.h"
#include "text/line.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static bool is_board(const char *text, Frame frame)
{
	Setup setup;
	Fault fault;
	Cursor cursor = cursor_open(span_of(text), &fault);
	return line_parse(&setup, frame, &cursor) == PARSED_BOARD;
}

static Outcome refuse_operand(const Options *options, const char *path, int error)
{
	if (is_board(path, options->frame))
		diag("cannot open %s: %s (to solve a board, pipe it in: echo '%s' | camelot)", path,
		     strerror(error), path);
	else
		diag("cannot open %s: %s", path, strerror(error));
	return (Outcome){STATUS_TROUBLE, false};
}

static Outcome filter_operand(const Options *options, const char *path, Output *output)
{
	if (strcmp(path, "-") == 0)
		return filter_file(options, STDIN_FILENO, "<stdin>", output);
	const int fd = open(path, O_RDONLY);
	if (fd < 0)
		return refuse_operand(options, path, errno);
	const Outcome outcome = filter_file(options, fd, path, output);
	close(fd);
	return outcome;
}

static const char *what_to_type(const Options *options)
{
	if (options->reads_usaco)
		return "ROWS COLS, then the pieces, king first, like D 4";
	if (options->format->needs == NEEDS_VERDICT)
		return "a board and its answer on each line, like D4A3A8H1H8 10";
	return "one board a line, king first, like D4A3A8H1H8";
}

Status run_operands(const Options *options)
{
	Output output = output_standard();
	Outcome outcome = {STATUS_OK, false};
	if (!options->operands[0]) {
		if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
			diag("type %s; Ctrl-D ends", what_to_type(options));
		outcome = filter_operand(options, "-", &output);
	}
	for (char *const *path = options->operands; *path; path++)
		outcome = outcome_join(outcome, filter_operand(options, *path, &output));
	output_close(&output);

	if (options->format->needs == NEEDS_VERDICT && !outcome.has_boards &&
	    outcome.status == STATUS_OK) {
		diag("the input holds no claim to check");
		return STATUS_INVALID;
	}
	return outcome.status;
}
