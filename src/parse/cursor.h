// The small pieces that every input form is made of: gaps, comments, numbers and squares.
#ifndef PARSE_CURSOR_H
#define PARSE_CURSOR_H

#include "base/compiler.h"
#include "base/unicode.h"

enum {
	MESSAGE_SIZE = 512,
	HUGE_NUMBER = 100000000, // This stands for every number from here up.
};

// Why a line is invalid, and where.
typedef struct {
	size_t column; // in characters, from 1
	char message[MESSAGE_SIZE];
} ParseError;

// A place in a line. The byte after the line must be CR, LF or NUL, which ends every search.
typedef struct {
	const char *start, *at, *end;
	ParseError *error;
} Cursor;

typedef struct {
	bool has_blank; // a space or a tab
	bool has_tab;
	const char *mark; // the first byte-order mark or Ctrl-Z, or NULL
} Gap;

// A letter and a number, which need not be on any board.
typedef struct {
	int col, row; // from 0; a row written with a leading zero is negative
	Span text;
} Coordinates;

// Returns a cursor at the line's first field, or at its end if it has none.
Cursor cursor_open(Span line, ParseError *error);

// Describes a line that the reader has cut.
void error_line_too_long(ParseError *error);

// Describes the error at `at`, and returns false.
PRINTF_LIKE(3, 4) bool cursor_fail(const Cursor *cursor, const char *at, const char *format, ...);

// Takes everything up to the next gap.
Span cursor_take_field(Cursor *cursor);

// Skips separators, marks and a comment.
Gap cursor_skip_gap(Cursor *cursor);

static inline bool is_square_start(const char *at)
{
	return is_letter(at[0]) && is_digit(at[1]);
}

static inline bool cursor_is_done(const Cursor *cursor)
{
	return cursor->at == cursor->end;
}

// Takes `byte` if it is next.
static inline bool cursor_accept(Cursor *cursor, char byte)
{
	const bool is_next = *cursor->at == byte;
	cursor->at += is_next;
	return is_next;
}

// Takes one digit or more.
static inline int cursor_take_number(Cursor *cursor)
{
	int number = *cursor->at - '0';
	for (cursor->at++; is_digit(*cursor->at); cursor->at++)
		number = number < HUGE_NUMBER / 10 ? 10 * number + *cursor->at - '0' : HUGE_NUMBER;
	return number;
}

// Takes a row's number, and joins it with the column letter at `letter`.
static inline Coordinates cursor_take_row(Cursor *cursor, const char *letter)
{
	const bool has_leading_zero = *cursor->at == '0';
	const int number = cursor_take_number(cursor);
	return (Coordinates){
		(int)letter_index(*letter), has_leading_zero ? -1 : number - 1, {letter, cursor->at}};
}

// Takes a square, where is_square_start has found one.
static inline Coordinates cursor_take_square(Cursor *cursor)
{
	const char *const letter = cursor->at;
	cursor->at++;
	return cursor_take_row(cursor, letter);
}

#endif
