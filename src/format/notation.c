// The spellings that need tables or loops.
#include "format/notation.h"

#include "base/compiler.h"
#include "base/lines.h"

// These macros spell out "0" to "999", by putting each digit after a prefix p.
// clang-format off
#define ONE(digits) {digits, sizeof(digits) - 1}
// clang-format on
#define TEN(p)                                                                                     \
	ONE(p "0"), ONE(p "1"), ONE(p "2"), ONE(p "3"), ONE(p "4"), ONE(p "5"), ONE(p "6"),            \
		ONE(p "7"), ONE(p "8"), ONE(p "9")
#define NINETY(p)                                                                                  \
	TEN(p "1"), TEN(p "2"), TEN(p "3"), TEN(p "4"), TEN(p "5"), TEN(p "6"), TEN(p "7"),            \
		TEN(p "8"), TEN(p "9")
#define HUNDRED(p) TEN(p "0"), NINETY(p)

const Numeral numerals[] = {TEN(""),      NINETY(""),   HUNDRED("1"), HUNDRED("2"),
                            HUNDRED("3"), HUNDRED("4"), HUNDRED("5"), HUNDRED("6"),
                            HUNDRED("7"), HUNDRED("8"), HUNDRED("9")};
_Static_assert(COUNT_OF(numerals) == NUMERALS, "put_number needs every numeral below NUMERALS");

char *put_large_number(char *at, uint64_t number)
{
	char *end = at;
	for (uint64_t rest = number; rest > 0; rest /= 10)
		end++;
	for (char *digit = end; digit > at; number /= 10)
		*--digit = (char)('0' + number % 10);
	return end;
}

char *put_board(char *restrict at, const Board *board)
{
	if (!is_ioi_board(board)) {
		at = put_string(put_number(at, (uint64_t)board->size.cols), "x");
		at = put_string(put_number(at, (uint64_t)board->size.rows), ":");
	}
	at = put_square(at, board->king);
	for (int n = 0; n < board->knight_count; n++)
		at = put_square(at, board->knights[n]);
	return at;
}

void add_short_board(Buffer *out, const Board *board)
{
	enum { LONGEST = 44 };
	char *const at = buffer_reserve(out, BOARD_ROOM), *end = put_board(at, board);
	if (end - at > LONGEST) {
		for (end = at + LONGEST - strlen("..."); is_digit(*end);)
			end--;
		end = put_string(end, "...");
	}
	buffer_commit(out, end);
}

// Copies the squares without their separators. Clearing a letter's 0x20 bit makes it upper case.
static char *put_separated_line(char *restrict at, Span line)
{
	for (const char *square = line.start; square < line.end; square += 3) {
		*at++ = (char)(square[0] & ~0x20);
		*at++ = square[1];
	}
	return at;
}

// Copies the length of a full board in upper case, so that no branch depends on the line's length.
char *put_ordinary_line(char *restrict at, Span line)
{
	enum { CHUNK = 16 };
	_Static_assert((int)LONGEST_SQUARE_RUN <= LINES_PADDING, "the copy reads beyond the last line");
	_Static_assert(LONGEST_SQUARE_RUN <= LINE_ROOM / 2, "the copy leaves half a line's room free");
	static const char case_bits[CHUNK] = {0x20, 0, 0x20, 0, 0x20, 0, 0x20, 0,
	                                      0x20, 0, 0x20, 0, 0x20, 0, 0x20, 0};
	if (!is_letter(line.start[2]))
		return put_separated_line(at, line);
#pragma GCC unroll 8
	for (size_t done = 0; done < LONGEST_SQUARE_RUN; done += CHUNK)
		for (size_t i = 0; i < CHUNK; i++)
			at[done + i] = (char)(line.start[done + i] & ~case_bits[i]);
	return at + span_length(line);
}

Text describe_saving(int32_t moves, int32_t without_ride)
{
	if (without_ride == moves)
		return text_of("A ride saves nothing: the king may as well walk.");
	return text_of("The king's ride saves %d move%s: without it, %d are needed.",
	               without_ride - moves, plural(without_ride - moves), without_ride);
}
