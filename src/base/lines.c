// Finds line ends of all three kinds.
#include "base/lines.h"

// The search looks at this many bytes at a time. Otherwise, in a file whose lines end in CR alone,
// it would look for an LF through the whole block once for every line.
enum { WINDOW = 512 };

static const char *find_line_end(Span text)
{
	for (;; text.start += WINDOW) {
		const size_t length = span_length(text) < WINDOW ? span_length(text) : WINDOW;
		const char *const lf = memchr(text.start, '\n', length);
		const char *const cr = memchr(text.start, '\r', lf ? (size_t)(lf - text.start) : length);
		if (cr || lf)
			return cr ? cr : lf;
	}
}

Span lines_take(Span *lines)
{
	const Span line = {lines->start, find_line_end(*lines)};
	lines->start = after_line_end(line.end, lines->end);
	return line;
}
