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

enum { FARE_BITS = 3 }; // the king can walk anywhere in 7 steps

// A fare is the number of moves that it adds to bring the king along with one knight.
typedef struct {
	Costs on_foot;
	Costs by_knight[CELLS];
	CellSet bit_clear[CELLS][FARE_BITS]; // by gathering cell: knights whose fare lacks each bit
} Fares;

// Zeroed memory is a valid Tables.
typedef struct {
	_Alignas(CELLS) Costs distances[CELLS];
	Costs column_sums[8][256]; // the distances of each set of knights in each column, added up
	Fares fares[CELLS];        // by king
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
