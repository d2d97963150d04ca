// The portable scanner, and the choice between the two.
#include "parse/scan.h"

#define TARGET

// Turns four squares into eight bytes of column and row numbers, the first in the lowest byte. One
// subtraction serves them all. A byte borrows from the next only if it is out of range itself, so
// all eight are below 8 exactly when all four squares are on the board.
static inline uint64_t load_coordinates(const char *text)
{
	uint64_t bytes = 0;
#pragma GCC unroll 8
	for (int i = 0; i < 8; i++)
		bytes |= (uint64_t)(unsigned char)text[i] << 8 * i;
	const uint64_t each_square = 0x0001000100010001;
	return (bytes | 0x20 * each_square) - ('1' << 8 | 'a') * each_square;
}

static inline bool is_cell(const char *at)
{
	return (letter_index(at[0]) | (unsigned)(at[1] - '1')) < 8;
}

static inline size_t scan_squares(const char *line, CellSet *cells)
{
	const char *at = line;
	*cells = 0;
	for (;; at += 8) {
		uint64_t four = load_coordinates(at);
		if (four & ~(uint64_t)0x0707070707070707)
			break;
		four = four * 8 + (four >> 8); // The low byte of each square becomes column * 8 + row.
		*cells |= set_of(four % CELLS) | set_of((four >> 16) % CELLS) |
		          set_of((four >> 32) % CELLS) | set_of((four >> 48) % CELLS);
	}
	for (; is_cell(at); at += 2)
		*cells |= set_of(cell_at(at));
	return (size_t)(at - line);
}

#include "parse/scan_method.h"

void scan(Kernel kernel, Span *lines, bool are_claims, Batch *batch)
{
	FOR_KERNEL(kernel, scan_batch, scan_avx2)(lines, are_claims, batch);
}

// Reads a square. Clearing a letter's 0x20 bit makes it upper case.
static inline Square square_in(const char *text)
{
	return square_at((text[0] & ~0x20) - 'A', text[1] - '1');
}

void read_ordinary_line(Board *restrict board, Span line)
{
	board->size = (Size){8, 8};
	board->king = square_in(line.start);
	if (is_letter(line.start[2])) {
		board->knight_count = (int)span_length(line) / 2 - 1;
		// A loop of fixed length becomes vector code. What it reads beyond the line is never used.
		for (int n = 0; n < CELLS; n++)
			board->knights[n] = square_in(line.start + 2 * n + 2);
		return;
	}
	board->knight_count = (int)span_length(line) / 3; // Each knight has a separator before him.
	for (int n = 0; n < board->knight_count; n++)
		board->knights[n] = square_in(line.start + 3 * n + 3);
}
