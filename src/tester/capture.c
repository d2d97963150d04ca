// Keeps the start of an answer, and the end of a program's complaints.
#include "tester/capture.h"

#include "parse/cursor.h"

static bool is_space(char byte)
{
	return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static void keep_start(void *context, Span bytes)
{
	Capture *const capture = context;
	for (const char *at = bytes.start; at < bytes.end && !capture->is_cut; at++)
		if (capture->length == KEPT_BYTES)
			capture->is_cut = !is_space(*at);
		else if (capture->length > 0 || !is_space(*at))
			capture->bytes[capture->length++] = *at;
}

static void keep_end(void *context, Span bytes)
{
	Capture *const capture = context;
	const size_t fresh = span_length(bytes) < KEPT_BYTES ? span_length(bytes) : KEPT_BYTES;
	const size_t old = capture->length < KEPT_BYTES - fresh ? capture->length : KEPT_BYTES - fresh;
	capture->is_cut |= capture->length + span_length(bytes) > KEPT_BYTES;
	memmove(capture->bytes, capture->bytes + capture->length - old, old);
	memcpy(capture->bytes + old, bytes.end - fresh, fresh);
	capture->length = old + fresh;
}

Sink capture_start(Capture *capture)
{
	return (Sink){keep_start, capture};
}

Sink capture_end(Capture *capture)
{
	return (Sink){keep_end, capture};
}

Span capture_text(const Capture *capture)
{
	Span text = {capture->bytes, capture->bytes + capture->length};
	while (text.end > text.start && is_space(text.end[-1]))
		text.end--;
	return text;
}

bool capture_number(const Capture *capture, int32_t *number)
{
	char text[KEPT_BYTES + 1] = "";
	const size_t length = span_length(capture_text(capture));
	memcpy(text, capture->bytes, length);
	Cursor cursor = {text, text + (*text == '-' || *text == '+'), text + length, NULL};
	if (capture->is_cut || !is_digit(*cursor.at))
		return false;
	*number = (*text == '-' ? -1 : 1) * cursor_take_number(&cursor);
	return cursor_is_done(&cursor);
}
