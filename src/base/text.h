// A short text that is passed by value, so that messages can be built from parts.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/compiler.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct {
	char text[512];
} Text;

// Formats like printf, and cuts off what does not fit.
PRINTF_LIKE(1, 2) static inline Text text_of(const char *format, ...)
{
	Text result;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(result.text, sizeof result.text, format, arguments);
	va_end(arguments);
	return result;
}

static inline const char *plural(int count)
{
	return count == 1 ? "" : "s";
}

#endif
