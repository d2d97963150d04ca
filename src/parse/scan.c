// The portable scanner, and the choice between the two.
#include "parse/scan.h"

#define TARGET

// Four squares as bytes of column and row, from the low end. A byte borrows from the next only if
// it is out of range itself, so they are all below 8 just when all four squares are cells.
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
	for (uint64_t four; ((four = load_coordinates(at)) & ~(uint64_t)0x0707070707070707) == 0;
	     at += 8) {
		four = four * 8 + (four >> 8);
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

void read_ordinary_line(Board *board, Span line)
{
	char text[LONGEST_SQUARE_RUN + 2] = {0};
	board->size = (Size){8, 8};
	board->knight_count = (int)(put_ordinary_line(text, line) - text) / 2 - 1;
	board->king = square_of(cell_at(text));
	for (int n = 0; n < CELLS; n++) // beyond the count too, so that compilers use vectors
		board->knights[n] = square_at(text[2 * n + 2] - 'A', text[2 * n + 3] - '1');
}
