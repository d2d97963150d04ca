// Writes each line of progress over the one before.
#include "tester/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { PROGRESS_WIDTH = 40 };

void progress_show(const char *format, ...)
{
	if (!isatty(STDERR_FILENO))
		return;
	char text[PROGRESS_WIDTH + 1];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	fprintf(stderr, "\r%-*s\r", PROGRESS_WIDTH, text);
}

void progress_clear(void)
{
	progress_show(" ");
}
