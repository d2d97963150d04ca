// Writes numbers, squares and boards into reserved room. Each returns the end of its text, and
// may scribble on the few bytes after it.
#ifndef FORMAT_NOTATION_H
#define FORMAT_NOTATION_H

#include "base/unicode.h"
#include "core/board.h"

enum {
	LINE_ROOM = 256,                // for any fixed text, with a few numbers and squares in it
	LONGEST_SQUARE_RUN = 2 * 8 * 8, // the text of a full 8x8 board
	SHORT_BOARD_LENGTH = 44,
	BOARD_ROOM = (MAX_SQUARES + 1) * sizeof "Z 99" + LINE_ROOM,
};

typedef struct {
	char text[8];
} SquareName;

typedef struct {
	char text[80];
} Sentence;

typedef struct {
	char digits[4];
	uint32_t length;
} Numeral;

extern const Numeral numerals[1000];
extern const char mover_prefixes[3][4]; // by Mover

static inline char *put_string(char *at, const char *string)
{
	const size_t length = strlen(string);
	return (char *)memcpy(at, string, length) + length;
}

char *put_large_number(char *at, uint64_t number);

// Copies a stored numeral whole: a branch on its length would often be guessed wrong.
static inline char *put_number(char *at, uint64_t number)
{
	if (number >= 1000)
		return put_large_number(at, number);
	const Numeral numeral = numerals[number];
	memcpy(at, numeral.digits, sizeof numeral.digits);
	return at + numeral.length;
}

static inline char *put_square(char *at, Square square)
{
	const unsigned name = square + (unsigned)square_at('A', '1');
	at[0] = (char)(name / COL_STRIDE);
	at[1] = (char)(name % COL_STRIDE);
	return square_row(square) < 9 ? at + 2 : put_number(at + 1, (uint64_t)square_row(square) + 1);
}

// The count, or "impossible".
static inline char *put_answer(char *at, int32_t moves)
{
	return moves == IMPOSSIBLE ? put_string(at, "impossible") : put_number(at, (uint64_t)moves);
}

// The canonical form.
char *put_board(char *at, const Board *board);

// For a title: a long one is cut between two squares. It needs the same room.
char *put_short_board(char *at, const Board *board);

// The canonical form, from the squares of a line that the scanner took.
char *put_ordinary_line(char *at, Span line);

// For messages.
SquareName square_name(Square square);

// What the king's ride saves, as a sentence.
Sentence describe_saving(int32_t moves, int32_t without_ride);

static inline const char *plural(int count)
{
	return count == 1 ? "" : "s";
}

#endif
