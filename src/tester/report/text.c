// Counts things in English, wraps paragraphs, and cuts long output down to size.
#include "tester/report/text.h"

#include "base/escape.h"
#include "tester/run/judge.h"

#include <inttypes.h>

enum { PAGE_WIDTH = 80, ANSWER_CHARACTERS = 60 };

// A quoted line keeps this much of each end, and so fills two rows at most.
enum { LINE_END_WIDTH = 75 };

Text counted(uint64_t count, const char *noun)
{
	return text_of("%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}

Text all_boards(uint64_t count)
{
	if (count > 2)
		return text_of("all %" PRIu64 " boards", count);
	return text_of(count == 1 ? "the one board" : "both boards");
}

Text describe_board(const Board *board, bool is_usaco)
{
	const Text pieces = counted((uint64_t)board->knight_count, "knight");
	if (!is_usaco)
		return pieces;
	return text_of("%s, %s and %s", counted((uint64_t)board->size.rows, "row").text,
	               counted((uint64_t)board->size.cols, "column").text, pieces.text);
}

Text board_in_one_line(const Board *board, bool is_usaco)
{
	char storage[BOARD_ROOM];
	const Span input = input_text((Input){.is_usaco = is_usaco}, board, storage);
	Text line = text_of("%.*s", (int)span_length(input) - 1, input.start);
	for (char *end = strchr(line.text, '\n'); end; end = strchr(end, '\n'))
		*end = ' ';
	return line;
}

// Removes a character, and returns its columns. An escaped byte takes four, and a tab about as
// many.
static size_t take_width(Span *text)
{
	const char *const start = text->start;
	const bool is_escaped = is_invisible(utf8_take(text));
	return is_escaped ? 4 * (size_t)(text->start - start) : 1;
}

static size_t width_of(Span text)
{
	size_t width = 0;
	while (text.start < text.end)
		width += take_width(&text);
	return width;
}

// Removes and returns the text before the next separator, and removes the separator too.
static Span take_until(Span *text, char separator)
{
	const char *const found = memchr(text->start, separator, span_length(*text));
	const Span part = {text->start, found ? found : text->end};
	text->start = found ? found + 1 : text->end;
	return part;
}

void add_paragraph(Buffer *out, Span text)
{
	size_t column = 0;
	while (text.start < text.end) {
		const Span word = take_until(&text, ' ');
		if (column > 0) {
			const bool fits = column + 1 + width_of(word) <= PAGE_WIDTH;
			buffer_add_string(out, fits ? " " : "\n");
			column = fits ? column + 1 : 0;
		}
		escape_for_terminal(out, word);
		column += width_of(word);
	}
	buffer_add_string(out, "\n");
}

void say(Buffer *out, const char *format, ...)
{
	char paragraph[2 * sizeof(Text)];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(paragraph, sizeof paragraph, format, arguments);
	va_end(arguments);
	add_paragraph(out, span_of(paragraph));
}

// Adds a line. A long one loses its middle, since a message often ends with a file and line number.
static void add_line(Buffer *out, Span line)
{
	size_t width = width_of(line);
	if (width > 2 * LINE_END_WIDTH + strlen(" ... ")) {
		const char *const start = line.start;
		for (const size_t rest = width - LINE_END_WIDTH; width > rest;)
			width -= take_width(&line);
		buffer_add(out, (Span){start, line.start});
		buffer_add_string(out, " ... ");
		while (width > LINE_END_WIDTH)
			width -= take_width(&line);
	}
	buffer_add(out, line);
	buffer_add_string(out, "\n");
}

// Returns where the last `count` lines of the text start.
static const char *start_of_last(Span text, int count)
{
	const char *at = text.end;
	for (; at > text.start; at--) {
		count -= at[-1] == '\n';
		if (count == 0)
			break;
	}
	return at;
}

// Takes the first and last lines. If the capture was cut, none may run from its head into its tail.
static Quote quote(const Capture *capture, int first_lines, int last_lines)
{
	Quote result;
	Buffer out = buffer_in(result.bytes, sizeof result.bytes);
	const Span text = capture_text(capture);
	const bool has_seam = capture->is_cut && span_length(text) > HEAD_BYTES;
	Span head = {text.start, has_seam ? text.start + HEAD_BYTES : text.end};
	for (int i = 0; i < first_lines && head.start < head.end; i++)
		add_line(&out, take_until(&head, '\n'));
	Span tail = {has_seam ? head.end : head.start, text.end};
	const char *const last = start_of_last(tail, last_lines);
	if (capture->is_cut || last > tail.start)
		buffer_add_string(&out, "...\n");
	for (tail.start = last; tail.start < tail.end;)
		add_line(&out, take_until(&tail, '\n'));
	result.length = out.next > out.start ? span_length(buffer_text(&out)) - strlen("\n") : 0;
	return result;
}

Quote quote_answer(const Capture *answer)
{
	return quote(answer, 2, 2);
}

// Quotes both ends. Java and sanitizers name the place near the start, and Python near the end.
Quote quote_errors(const Capture *errors)
{
	return quote(errors, 8, 5);
}

void write_quote(Buffer *out, const Quote *quote)
{
	for (Span rest = {quote->bytes, quote->bytes + quote->length}; rest.start < rest.end;) {
		Span line = take_until(&rest, '\n');
		buffer_add_string(out, "  | ");
		while (line.start < line.end) {
			const Span part = take_until(&line, '\t');
			escape_for_terminal(out, part);
			if (part.end < line.start)
				buffer_add_string(out, "\t");
		}
		buffer_add_string(out, "\n");
	}
}

Span answer_start(const Capture *answer)
{
	return utf8_first(capture_text(answer), ANSWER_CHARACTERS);
}
