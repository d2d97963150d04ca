// A run of bytes that somebody else owns.
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stddef.h>
#include <string.h>

typedef struct {
	const char *start, *end;
} Span;

static inline Span span_of(const char *string)
{
	return (Span){string, string + strlen(string)};
}

static inline size_t span_length(Span span)
{
	return (size_t)(span.end - span.start);
}

#endif
