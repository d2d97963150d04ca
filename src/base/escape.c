#include "base/escape.h"

#include "base/unicode.h"

#include <stdbool.h>
#include <stdio.h>

// Controls, broken UTF-8, and what Unicode 15 classes as format, separator or default ignorable,
// with the blank Braille cell.
static bool is_unseen(int32_t code)
{
	static const int32_t ranges[][2] = {
		{NOT_UTF8, 0x1f},   {0x7f, 0xa0},       {0xad, 0xad},       {0x34f, 0x34f},
		{0x600, 0x605},     {0x61c, 0x61c},     {0x6dd, 0x6dd},     {0x70f, 0x70f},
		{0x890, 0x891},     {0x8e2, 0x8e2},     {0x115f, 0x1160},   {0x1680, 0x1680},
		{0x17b4, 0x17b5},   {0x180b, 0x180f},   {0x2000, 0x200f},   {0x2028, 0x202f},
		{0x205f, 0x206f},   {0x2800, 0x2800},   {0x3000, 0x3000},   {0x3164, 0x3164},
		{0xfe00, 0xfe0f},   {0xfeff, 0xfeff},   {0xffa0, 0xffa0},   {0xfff0, 0xfffb},
		{0x110bd, 0x110bd}, {0x110cd, 0x110cd}, {0x13430, 0x1343f}, {0x1bca0, 0x1bca3},
		{0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
	};
	for (size_t i = 0; i < sizeof ranges / sizeof ranges[0] && code >= ranges[i][0]; i++)
		if (code <= ranges[i][1])
			return true;
	return false;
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

CodePointNote note_code_point(Span text)
{
	CodePointNote note = {""};
	while (text.start < text.end && !note.text[0]) {
		const int32_t code = utf8_take(&text);
		if (code > 0x7f)
			snprintf(note.text, sizeof note.text, "; U+%04X is outside ASCII", (unsigned)code);
	}
	return note;
}

// JSON spells a code beyond 16 bits as UTF-16 does.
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
		if (is_unseen(code))
			add_json_code(out, code);
		else
			buffer_add(out, (Span){start, text.start});
	}
	buffer_add_string(out, "\"");
}
