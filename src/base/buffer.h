// An output buffer that empties itself through a callback, so that its writers do no I/O.
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/compiler.h"
#include "base/span.h"

enum { LONGEST_PRINT = 1024 };

// A sink takes all the bytes that it is given. If it cannot, it ends the program.
typedef struct {
	void (*take)(void *context, Span bytes);
	void *context;
} Sink;

typedef struct {
	char *start, *next, *end;
	Sink sink;
} Buffer;

Buffer buffer_over(char *storage, size_t size, Sink sink);

// Makes a buffer without a sink. The storage must have room for all that is written or reserved.
Buffer buffer_in(char *storage, size_t size);

void buffer_flush(Buffer *buffer);
void buffer_add(Buffer *buffer, Span bytes);
void buffer_add_string(Buffer *buffer, const char *string);

// The text must be shorter than LONGEST_PRINT.
PRINTF_LIKE(2, 3) void buffer_print(Buffer *buffer, const char *format, ...);

// Returns room for `size` bytes, which must not be more than the whole storage. The caller writes
// there, and then passes the end of what it wrote to buffer_commit.
static inline char *buffer_reserve(Buffer *buffer, size_t size)
{
	if ((size_t)(buffer->end - buffer->next) < size)
		buffer_flush(buffer);
	return buffer->next;
}

static inline void buffer_commit(Buffer *buffer, char *end)
{
	buffer->next = end;
}

// Returns the bytes that have not been flushed.
static inline Span buffer_text(const Buffer *buffer)
{
	return (Span){buffer->start, buffer->next};
}

#endif
