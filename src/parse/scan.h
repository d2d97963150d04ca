// The fast path into the 8x8 kernel. It recognises ordinary lines, and leaves every other line to
// the line parser. An ordinary line holds distinct squares from A1 to H8, in either case, with
// nothing between them or with one and the same separator. It may start with "8x8:" and end with
// separators. An ordinary claim has a blank and a count after its squares.
#ifndef PARSE_SCAN_H
#define PARSE_SCAN_H

#include "base/compiler.h"
#include "base/lines.h"
#include "base/unicode.h"
#include "core/cpu.h"
#include "core/packed.h"

// A scanner reads a full board's length at once, wherever the line ends, and a little beyond it.
_Static_assert(LONGEST_SQUARE_RUN + sizeof "8x8:" + sizeof(uint64_t) <= LINES_PADDING,
               "the scanners must stay within a block's padding");

typedef struct {
	int count;
	Span lines[BATCH_SIZE]; // from the first square to the last
	PackedBoard boards[BATCH_SIZE];
	int32_t claimed_moves[BATCH_SIZE];
	const char *end; // of the last line, after its line end
} Batch;

// Takes ordinary lines from the start of a padded block, until the batch is full or they stop.
void scan(Kernel kernel, Span *lines, bool are_claims, Batch *batch);

void scan_avx2(Span *lines, bool are_claims, Batch *batch);

// A packed board has lost the order of its knights. This reads them again, for the formats that
// need it.
void read_ordinary_line(Board *board, Span line);

// Returns the cell of a square from A1 to H8. A lower-case letter adds 32 * 8 to the sum, which is
// a multiple of 64, so both cases give the same cell.
static inline size_t cell_at(const char *at)
{
	return ((size_t)(unsigned char)at[0] * 8 + (unsigned char)at[1] - ('A' * 8 + '1')) % CELLS;
}

#endif
