// A run of bytes that somebody else owns.
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stddef.h>
#include <stdint.h>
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

// Mixes one more value into a hash, as FNV-1a does.
static inline uint64_t hash_more(uint64_t hash, uint64_t value)
{
	return (hash ^ value) * 0x100000001b3;
}

static inline uint64_t span_hash(Span span)
{
	uint64_t hash = 0xcbf29ce484222325;
	for (const char *at = span.start; at < span.end; at++)
		hash = hash_more(hash, (unsigned char)*at);
	return hash;
}

#endif
