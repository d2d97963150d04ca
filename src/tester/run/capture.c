// Collects a program's output, and finds numbers in it.
#include "tester/run/capture.h"

#include "base/unicode.h"

#include <stdlib.h>

static bool is_space(char byte)
{
	return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

// Drops the oldest `count` bytes of the tail.
static void make_room(Capture *capture, size_t count)
{
	char *const tail = capture->bytes + HEAD_BYTES;
	for (size_t i = 0; i < count && !capture->is_cut; i++)
		capture->is_cut = !is_space(tail[i]);
	capture->length -= count;
	memmove(tail, tail + count, capture->length - HEAD_BYTES);
}

static void keep(void *context, Span bytes)
{
	Capture *const capture = context;
	for (; capture->length == 0 && bytes.start < bytes.end && is_space(*bytes.start); bytes.start++)
		capture->has_space_before = true;
	while (bytes.start < bytes.end) {
		const size_t count = span_length(bytes) < TAIL_BYTES ? span_length(bytes) : TAIL_BYTES;
		if (capture->length + count > HEAD_BYTES + TAIL_BYTES)
			make_room(capture, capture->length + count - (HEAD_BYTES + TAIL_BYTES));
		memcpy(capture->bytes + capture->length, bytes.start, count);
		capture->length += count;
		bytes.start += count;
	}
}

Sink capture_sink(Capture *capture)
{
	return (Sink){keep, capture};
}

Span capture_text(const Capture *capture)
{
	Span text = {capture->bytes, capture->bytes + capture->length};
	while (text.end > text.start && is_space(text.end[-1]))
		text.end--;
	return text;
}

unsigned capture_stray_space(const Capture *capture)
{
	const char *const end = capture_text(capture).end, *const line_end = strchr(end, '\n');
	return (capture->has_space_before ? SPACE_BEFORE : 0U) |
	       (strpbrk(end, " \t") ? SPACE_AFTER : 0U) |
	       (line_end && strchr(line_end + 1, '\n') ? BLANK_LINE_AFTER : 0U) |
	       (line_end ? 0U : NO_LINE_END);
}

bool capture_number(const Capture *capture, double *number)
{
	const Span text = capture_text(capture);
	char *end;
	*number = strtod(text.start, &end);
	return !capture->is_cut && end > text.start && end == text.end;
}

static const char *after_digits(const char *at)
{
	while (is_digit(*at))
		at++;
	return at;
}

bool capture_is_integer(const Capture *capture)
{
	const Span text = capture_text(capture);
	const char *const digits = text.start + (*text.start == '-' || *text.start == '+');
	return !capture->is_cut && is_digit(*digits) && after_digits(digits) == text.end;
}

bool capture_mentions(const Capture *capture, int number)
{
	const Span text = capture_text(capture);
	for (const char *at = text.start; at < text.end; at = after_digits(at) + 1) {
		if (!is_digit(*at))
			continue;
		const char *const end = after_digits(at);
		const bool is_negative = at > text.start && at[-1] == '-';
		const bool follows_point = at - text.start > 1 && at[-1] == '.' && is_digit(at[-2]);
		const bool has_fraction = end[0] == '.' && is_digit(end[1]);
		if (!is_negative && !follows_point && !has_fraction && strtol(at, NULL, 10) == number)
			return true;
	}
	return false;
}
