// Escapes text for a terminal and for JSON.
#include "base/escape.h"

#include "base/unicode.h"

enum { EXCERPT_CHARACTERS = 20 };
_Static_assert(sizeof(Text) > EXCERPT_CHARACTERS * sizeof "\\xNN\\xNN\\xNN\\xNN",
               "an excerpt must fit");

static void add_code(Buffer *out, const char *prefix, int digits, int32_t code)
{
	buffer_add_string(out, text_of("%s%0*x", prefix, digits, (unsigned)code).text);
}

void escape_for_terminal(Buffer *out, Span text)
{
	while (text.start < text.end) {
		const char *byte = text.start;
		if (!is_invisible(utf8_take(&text)))
			buffer_add(out, (Span){byte, text.start});
		else
			for (; byte < text.start; byte++)
				add_code(out, "\\x", 2, (unsigned char)*byte);
	}
}

Text excerpt(Span text)
{
	const Span start = utf8_first(text, EXCERPT_CHARACTERS);
	Text result = {""};
	Buffer out = buffer_in(result.text, sizeof result.text);
	escape_for_terminal(&out, start);
	buffer_add_string(&out, start.end < text.end ? "..." : "");
	return result;
}

Text note_code_point(Span text)
{
	while (text.start < text.end) {
		const int32_t code = utf8_take(&text);
		if (code > 0x7f)
			return text_of("; U+%04X is outside ASCII", (unsigned)code);
	}
	return (Text){""};
}

// Writes a character as an escape. Beyond 16 bits that takes two, as in UTF-16.
static void add_json_code(Buffer *out, int32_t code)
{
	if (code > 0xffff) {
		add_code(out, "\\u", 4, 0xd800 + ((code - 0x10000) >> 10));
		code = 0xdc00 + (code & 0x3ff);
	}
	add_code(out, "\\u", 4, code == NOT_UTF8 ? 0xfffd : code);
}

void escape_for_json(Buffer *out, Span text)
{
	buffer_add_string(out, "\"");
	while (text.start < text.end) {
		const char *const start = text.start;
		const int32_t code = utf8_take(&text);
		if (code == '"' || code == '\\')
			buffer_add_string(out, "\\");
		if (is_invisible(code))
			add_json_code(out, code);
		else
			buffer_add(out, (Span){start, text.start});
	}
	buffer_add_string(out, "\"");
}
