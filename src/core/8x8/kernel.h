// The 8x8 solver and its tables. It is built twice from kernel_method.h, with the same results.
#ifndef CORE_8X8_KERNEL_H
#define CORE_8X8_KERNEL_H

#include "core/cpu.h"
#include "core/distances.h"
#include "core/packed.h"

// Costs holds a number of moves for each cell on which the pieces might gather.
typedef struct {
	uint8_t at[CELLS];
} Costs;

enum {
	LARGEST_SUM = 220, // A knight on every cell needs this many jumps to reach a corner.
	LARGEST_FARE = 7,  // The king can walk anywhere in this many steps.
	FARE_BITS = 3,
	PAGE = 4096,
};

_Static_assert(LARGEST_SUM + LARGEST_FARE <= UINT8_MAX, "a cost must fit a byte");
_Static_assert(LARGEST_FARE < 1 << FARE_BITS, "a fare must fit its bits");
_Static_assert(sizeof(Costs) == 64, "the kernels load Costs as whole vectors");
_Static_assert(sizeof(Costs[CELLS]) == PAGE, "one king's fares should fill one page");
_Static_assert(BATCH_SIZE <= UINT16_MAX, "the kernel's lists hold places in 16 bits");

// Zeroed memory is a valid Tables. A fare is the number of moves that it adds to bring the king,
// with one knight or on foot.
typedef struct {
	_Alignas(PAGE) Costs fares[CELLS][CELLS]; // by the king's cell, then by the knight's
	Costs distances[CELLS];
	// For each column and each set of knights in it, this has their distances added up.
	Costs column_sums[8][256];
	// For each king, goal and bit, this has the knights in whose fare that bit is 0.
	CellSet bit_clear[CELLS][CELLS][FARE_BITS];
	Square squares[CELLS];
	CellSet kings_filled;
	bool has_column_sums;
} Tables;

// Fills what these boards need, since filling it all would take longer than starting the program
// does. A batch of one needs no column sums.
void tables_prepare(Tables *tables, Distances *distances, const PackedBoard *boards, int count);

// This is a number of moves times ONE_MOVE, plus a cell. So the least of them names both the
// minimum and the first cell that has it.
typedef uint16_t CostAndCell;

enum { ONE_MOVE = 256 };

// The tables must be prepared for these boards, of which there are at most BATCH_SIZE.
void kernel_portable(const Tables *tables, const PackedBoard *boards, int count,
                     Solution *solutions);
void kernel_avx2(const Tables *tables, const PackedBoard *boards, int count, Solution *solutions);

#endif
