// UTF-8 in both directions, and the table of invisible characters.
#include "base/unicode.h"

#include "base/compiler.h"

int32_t utf8_take(Span *text)
{
	static const int32_t least_code[] = {0, 0x80, 0x800, 0x10000};
	const unsigned char lead = (unsigned char)*text->start;
	text->start++;
	if (lead < 0x80)
		return lead;
	const size_t following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
	if (lead < 0xc0 || lead >= 0xf8 || span_length(*text) < following)
		return NOT_UTF8;

	int32_t code = lead & 0x3f >> following;
	for (size_t i = 0; i < following; i++) {
		if ((text->start[i] & 0xc0) != 0x80)
			return NOT_UTF8;
		code = code << 6 | (text->start[i] & 0x3f);
	}
	if (code < least_code[following] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
		return NOT_UTF8;
	text->start += following;
	return code;
}

Span utf8_first(Span text, int count)
{
	Span rest = text;
	for (int i = 0; i < count && rest.start < rest.end; i++)
		utf8_take(&rest);
	return (Span){text.start, rest.start};
}

char *utf8_put(char *text, uint32_t code)
{
	static const unsigned char lead[] = {0x00, 0xc0, 0xe0, 0xf0};
	int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
	*text++ = (char)(lead[following] | code >> 6 * following);
	for (following--; following >= 0; following--)
		*text++ = (char)(0x80 | (code >> 6 * following & 0x3f));
	return text;
}

// Looks the code up in a table of broken UTF-8, the control characters, the blank Braille cell, and
// what Unicode 15 classes as a format character, a separator or ignorable by default.
bool is_invisible(int32_t code)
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
	for (size_t i = 0; i < COUNT_OF(ranges) && code >= ranges[i][0]; i++)
		if (code <= ranges[i][1])
			return true;
	return false;
}
