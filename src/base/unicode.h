// Characters, whatever the locale: ASCII's classes, UTF-8, and what a terminal does not show.
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/span.h"

#include <stdbool.h>
#include <stdint.h>

enum { NOT_UTF8 = -1 };

// Removes the first character from text that is not empty, and returns its code. A byte that
// starts no valid character is taken alone, as NOT_UTF8.
int32_t utf8_take(Span *text);

// Returns the first `count` characters of the text, or all of it if it has fewer.
Span utf8_first(Span text, int count);

// Writes up to four bytes, and returns their end.
char *utf8_put(char *text, uint32_t code);

bool is_invisible(int32_t code);

static inline bool is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

// Returns 0 to 25 for a letter of either case, and 26 or more for anything else.
static inline unsigned letter_index(char byte)
{
	return ((unsigned char)byte | 0x20U) - 'a';
}

static inline bool is_letter(char byte)
{
	return letter_index(byte) < 26;
}

#endif
