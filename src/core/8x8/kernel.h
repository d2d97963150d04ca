// The 8x8 solver and its tables. It is built twice from kernel_method.h, with the same results.
#ifndef CORE_8X8_KERNEL_H
#define CORE_8X8_KERNEL_H

#include "core/cpu.h"
#include "core/distances.h"
#include "core/packed.h"

// A number of moves for each gathering cell. No board needs more than 227, so bytes will do.
typedef struct {
	uint8_t at[CELLS];
} Costs;

enum {
	FARE_BITS = 3, // the king can walk anywhere in 7 steps
	PAGE = 4096,
};

// Zeroed memory is a valid Tables. A fare is the number of moves that it adds to bring the king,
// with one knight or on foot.
typedef struct {
	_Alignas(PAGE) Costs fares[CELLS][CELLS]; // by king, then by knight: a page for each board
	Costs distances[CELLS];
	Costs column_sums[8][256]; // the distances of each set of knights in each column, added up
	// By king and goal: the knights whose fare lacks each bit.
	CellSet bit_clear[CELLS][CELLS][FARE_BITS];
	Square squares[CELLS];
	CellSet kings_filled;
	bool has_column_sums;
} Tables;

// Fills what these boards need, since filling it all would take longer than starting the program
// does. A batch of one needs no column sums.
void tables_prepare(Tables *tables, Distances *distances, const PackedBoard *boards, int count);

// A number of moves times ONE_MOVE, plus a cell. So the least is the first optimal cell's.
typedef uint16_t CostAndCell;

enum { ONE_MOVE = 256 };

// The tables must be prepared for these boards, of which there are at most BATCH_SIZE.
void kernel_portable(const Tables *tables, const PackedBoard *boards, int count,
                     Solution *solutions);
void kernel_avx2(const Tables *tables, const PackedBoard *boards, int count, Solution *solutions);

#endif
