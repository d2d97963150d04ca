// Writes each diagnostic as one escaped line.
#include "cli/diag.h"

#include "base/escape.h"
#include "stream/io.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { LONGEST_DIAGNOSTIC = 8192 }; // twice the longest path

static void write_to_stderr(void *context, Span bytes)
{
	(void)context;
	io_write_all(STDERR_FILENO, bytes); // A failure has nowhere to be reported.
}

void diag(const char *format, ...)
{
	char message[LONGEST_DIAGNOSTIC];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(message, sizeof message, format, arguments);
	va_end(arguments);

	char storage[LONGEST_DIAGNOSTIC];
	Buffer line = buffer_over(storage, sizeof storage, (Sink){write_to_stderr, NULL});
	buffer_print(&line, "%s: ", program_name);
	escape_for_terminal(&line, span_of(message));
	buffer_add_string(&line, "\n");
	buffer_flush(&line);
}

void show_progress(const char *text)
{
	if (isatty(STDERR_FILENO))
		fprintf(stderr, "\r%-40s\r", text);
}
