// Filters standard input, or each file operand in turn, to standard output.
#include "camelot/filter.h"
#include "cli/modes.h"
#include "parse/line.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static bool is_board(const char *text, SizeSpec size_spec)
{
	BoardBuilder builder;
	ParseError error;
	Cursor cursor = cursor_open(span_of(text), &error);
	return line_parse(&builder, size_spec, &cursor) == PARSED_BOARD;
}

static void refuse_operand(const Options *options, const char *path, int error)
{
	if (is_board(path, options->size_spec))
		diag("cannot open %s: %s (to solve a board, pipe it in: echo '%s' | camelot)", path,
		     strerror(error), path);
	else
		diag("cannot open %s: %s", path, strerror(error));
}

static void filter_operand(Filter *filter, const char *path)
{
	if (strcmp(path, "-") == 0) {
		filter_file(filter, STDIN_FILENO, "<stdin>");
		return;
	}
	const int fd = open(path, O_RDONLY);
	if (fd < 0) {
		refuse_operand(filter->docket.options, path, errno);
		filter_note_trouble(filter);
		return;
	}
	filter_file(filter, fd, path);
	close(fd);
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
	Filter filter;
	filter_open(&filter, options, &output);
	if (!options->operands[0]) {
		if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
			diag("type %s; Ctrl-D ends", what_to_type(options));
		filter_operand(&filter, "-");
	}
	for (char *const *path = options->operands; *path; path++)
		filter_operand(&filter, *path);
	const Outcome outcome = filter_close(&filter);
	output_close(&output);

	if (options->format->needs == NEEDS_VERDICT && !outcome.has_boards &&
	    outcome.status == STATUS_OK) {
		diag("the input holds no claim to check");
		return STATUS_INVALID;
	}
	return outcome.status;
}
