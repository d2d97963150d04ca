#include "base/unicode.h"

int32_t utf8_take(Span *text)
{
	static const int32_t least_code[] = {0, 0x80, 0x800, 0x10000};
	const unsigned char lead = (unsigned char)*text->start++;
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
