// The buffer's functions that need not be inlined.
#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

Buffer buffer_over(char *storage, size_t size, Sink sink)
{
	return (Buffer){.start = storage, .next = storage, .end = storage + size, .sink = sink};
}

Buffer buffer_in(char *storage, size_t size)
{
	return buffer_over(storage, size, (Sink){NULL, NULL});
}

void buffer_flush(Buffer *buffer)
{
	if (buffer->next > buffer->start)
		buffer->sink.take(buffer->sink.context, buffer_text(buffer));
	buffer->next = buffer->start;
}

void buffer_add(Buffer *buffer, Span bytes)
{
	for (const char *byte = bytes.start; byte < bytes.end; byte++) {
		char *const at = buffer_reserve(buffer, 1);
		*at = *byte;
		buffer_commit(buffer, at + 1);
	}
}

void buffer_add_string(Buffer *buffer, const char *string)
{
	buffer_add(buffer, span_of(string));
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
	char *const at = buffer_reserve(buffer, LONGEST_PRINT);
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(at, LONGEST_PRINT, format, arguments);
	va_end(arguments);
	buffer_commit(buffer, at + strlen(at));
}
