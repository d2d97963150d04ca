#include "text/escape.h"

#include "text/utf8.h"

#include <stdbool.h>
#include <stdio.h>

// Controls, and the characters that have no width or that reorder the text around them.
static bool is_unseen(int32_t code)
{
	return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x200b && code <= 0x200f) ||
	       (code >= 0x2028 && code <= 0x202e) || (code >= 0x2060 && code <= 0x2069) ||
	       code == 0xfeff;
}

static void add_code(Buffer *out, const char *prefix, int digits, int32_t code)
{
	char text[16];
	snprintf(text, sizeof text, "%s%0*x", prefix, digits, (unsigned)code);
	buffer_add_string(out, text);
}

void escape_for_terminal(Buffer *out, Span text)
{
	while (text.start < text.end) {
		const char *byte = text.start;
		if (!is_unseen(utf8_take(&text)))
			buffer_add(out, (Span){byte, text.start});
		else
			while (byte < text.start)
				add_code(out, "\\x", 2, (unsigned char)*byte++);
	}
}

Excerpt excerpt(Span text)
{
	Span rest = text;
	for (int i = 0; i < EXCERPT_CHARACTERS && rest.start < rest.end; i++)
		utf8_take(&rest);
	Excerpt result = {""};
	Buffer out = buffer_over(result.text, sizeof result.text, (Sink){0}); // never fills
	escape_for_terminal(&out, (Span){text.start, rest.start});
	buffer_add_string(&out, rest.start < rest.end ? "..." : "");
	return result;
}

void escape_for_json(Buffer *out, Span text)
{
	buffer_add_string(out, "\"");
	while (text.start < text.end) {
		const char *const start = text.start;
		const int32_t code = utf8_take(&text);
		if (code == '"' || code == '\\')
			buffer_add_string(out, "\\");
		if (is_unseen(code))
			add_code(out, "\\u", 4, code == NOT_UTF8 ? 0xfffd : code);
		else
			buffer_add(out, (Span){start, text.start});
	}
	buffer_add_string(out, "\"");
}
