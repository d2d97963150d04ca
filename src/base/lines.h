// What the stream and the parsers agree on: how a line ends, and how long it may be.
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/span.h"

#include <stdbool.h>

enum {
	LONGEST_LINE = 1 << 20, // in bytes, without the line end or a leading mark
	LINES_PADDING = 256,    // Vector code may read this many bytes beyond a block of lines.
};

// Returns the length of the UTF-8 byte-order mark at `at`, or 0 if there is none.
static inline size_t byte_order_mark_at(const char *at)
{
	return at[0] == '\xef' && at[1] == '\xbb' && at[2] == '\xbf' ? 3 : 0;
}

static inline bool is_line_end(char byte)
{
	return byte == '\n' || byte == '\r';
}

// Returns the start of the next line, given the end of one. `limit` is the end of the block.
static inline const char *after_line_end(const char *at, const char *limit)
{
	return at[0] == '\r' && at + 1 < limit && at[1] == '\n' ? at + 2 : at + 1;
}

// Removes the first line from a block of whole lines. The byte after the result is its line end.
Span lines_take(Span *lines);

#endif
