// The fast path into the 8x8 kernel. It recognises ordinary lines, and leaves every other line to
// the line parser. An ordinary line holds distinct squares from A1 to H8, in either case, with
// nothing between them or with one and the same separator. It may start with "8x8:" and end with
// separators. An ordinary claim has a blank and a count after its squares.
#ifndef PARSE_SCAN_H
#define PARSE_SCAN_H

#include "base/compiler.h"
#include "base/lines.h"
#include "core/cpu.h"
#include "core/packed.h"
#include "format/notation.h"

typedef struct {
	int count;
	Span lines[BATCH_SIZE]; // from the first square to the last
	PackedBoard boards[BATCH_SIZE];
	int32_t counts[BATCH_SIZE]; // of claims
} Batch;

// Takes ordinary lines from the start of a padded block, until the batch is full or they stop.
void scan(Kernel kernel, Span *lines, bool are_claims, Batch *batch);

void scan_avx2(Span *lines, bool are_claims, Batch *batch);

// For the formats that need the knights in their order.
void read_ordinary_line(Board *board, Span line);

// The letter's case bit, times 8, drops out of the remainder.
static inline size_t cell_at(const char *at)
{
	return ((size_t)(unsigned char)at[0] * 8 + (unsigned char)at[1] - ('A' * 8 + '1')) % CELLS;
}

#endif
