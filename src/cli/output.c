// Checked writing, and what kind of file the output is.
#include "cli/output.h"

#include "cli/diag.h"
#include "cli/signals.h"
#include "stream/io.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

bool output_complain(const Output *output)
{
	diag("cannot write %s: %s%s", output->name, strerror(errno),
	     output->is_atomic ? "; it is left as it was" : "");
	return false;
}

void output_fail(const Output *output)
{
	if (errno == EPIPE) { // The reader has left, so end quietly even if SIGPIPE was ignored.
		signal(SIGPIPE, SIG_DFL);
		raise(SIGPIPE);
	}
	output_complain(output);
	exit(STATUS_TROUBLE);
}

// Checks at once that it is open, or the next file to be opened would take its number.
Output output_standard(void)
{
	Output output = {.fd = STDOUT_FILENO, .name = "standard output"};
	if (fstat(output.fd, &output.file) != 0)
		output_fail(&output);
	return output;
}

bool output_write(Output *output, Span bytes)
{
	output->bytes_written += (off_t)span_length(bytes);
	return io_write_all(output->fd, bytes);
}

static void write_or_fail(void *context, Span bytes)
{
	Output *const output = context;
	if (!output_write(output, bytes))
		output_fail(output);
}

Sink output_sink(Output *output)
{
	signals_survive_file_limit();
	return (Sink){write_or_fail, output};
}

void output_close(const Output *output)
{
	if (!io_close(output->fd))
		output_fail(output);
}

void output_print(void (*write)(Buffer *out, const void *subject), const void *subject)
{
	char storage[1 << 16];
	Output output = output_standard();
	Buffer out = buffer_over(storage, sizeof storage, output_sink(&output));
	write(&out, subject);
	buffer_flush(&out);
	output_close(&output);
}

bool output_has_colour(void)
{
	const char *const no_colour = getenv("NO_COLOR"), *const terminal = getenv("TERM");
	return !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0) &&
	       isatty(STDOUT_FILENO);
}

bool is_same_file(const struct stat *a, const struct stat *b)
{
	return S_ISREG(a->st_mode) && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool is_open_as(const struct stat *file, int fd)
{
	struct stat open_file;
	return fstat(fd, &open_file) == 0 && is_same_file(&open_file, file);
}

const char *output_clash(const Output *output, int fd)
{
	struct stat input;
	if (fstat(fd, &input) != 0)
		return NULL;
	if (is_same_file(&input, &output->file))
		return output->name;
	// If standard error was closed, the input may have been given its descriptor.
	return fd != STDERR_FILENO && is_open_as(&input, STDERR_FILENO) ? "standard error" : NULL;
}
