// Writes numbers, squares and boards into room that has been reserved in a buffer. Each put_
// function returns the end of its text, and may overwrite a few bytes after that end.
#ifndef FORMAT_NOTATION_H
#define FORMAT_NOTATION_H

#include "base/buffer.h"
#include "base/text.h"
#include "base/unicode.h"
#include "core/names.h"
#include "core/packed.h"

enum {
	LINE_ROOM = 256, // This holds any fixed text, with a few numbers and squares in it.
	BOARD_ROOM = (MAX_SQUARES + 1) * sizeof "Z 99" + LINE_ROOM,
};

typedef struct {
	char digits[4];
	uint32_t length;
} Numeral;

enum { NUMERALS = 1000 };
extern const Numeral numerals[];

static inline char *put_string(char *at, const char *string)
{
	const size_t length = strlen(string);
	return (char *)memcpy(at, string, length) + length;
}

char *put_large_number(char *at, uint64_t number);

// Writes a number. It copies all four bytes of a stored numeral, because the processor would often
// mispredict a branch on its length.
static inline char *put_number(char *at, uint64_t number)
{
	if (number >= NUMERALS)
		return put_large_number(at, number);
	const Numeral numeral = numerals[number];
	memcpy(at, numeral.digits, sizeof numeral.digits);
	return at + numeral.length;
}

// Writes a square. Its column and row are a byte each, so one addition turns both into characters.
// From row 10 on, the digit is then written over.
static inline char *put_square(char *at, Square square)
{
	const unsigned name = square + (unsigned)square_at('A', '1');
	at[0] = (char)(name / COL_STRIDE);
	at[1] = (char)(name % COL_STRIDE);
	if (LIKELY(square_row(square) < 9))
		return at + 2;
	return put_number(at + 1, (uint64_t)square_row(square) + 1);
}

// Writes the count, or "impossible".
static inline char *put_answer(char *at, int32_t moves)
{
	if (moves == IMPOSSIBLE)
		return put_string(at, "impossible");
	return put_number(at, (uint64_t)moves);
}

// Writes the canonical form of camelot(1).
char *put_board(char *at, const Board *board);

// Adds the same to a buffer, but cuts a long board between two squares.
void add_short_board(Buffer *out, const Board *board);

// Writes the canonical form straight from the squares of a line that the scanner took.
char *put_ordinary_line(char *at, Span line);

// Says what the king's ride saves.
Text describe_saving(int32_t moves, int32_t without_ride);

#endif
