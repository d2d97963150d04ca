// The 8x8 solver, built twice from kernel_method.h. Both give the same solutions.
#ifndef CORE_8X8_KERNEL_H
#define CORE_8X8_KERNEL_H

#include "core/8x8/tables.h"
#include "core/cpu.h"

// A number of moves times ONE_MOVE, plus a cell. So the least is the first optimal cell's.
typedef uint16_t CostAndCell;

enum { ONE_MOVE = 256 };

// The tables must be prepared for these boards, of which there are at most BATCH_SIZE.
void kernel_portable(const Tables *tables, const PackedBoard *boards, int count,
                     Solution *solutions);
void kernel_avx2(const Tables *tables, const PackedBoard *boards, int count, Solution *solutions);

#endif
