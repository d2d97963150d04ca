// The kernel's vector operations as plain loops of fixed length, which compilers turn into whatever
// vectors the processor has. Unrolling keeps those in registers, and saves a third of the time.
#include "core/8x8/kernel.h"

#define TARGET

typedef Costs Vector;

static inline Vector vector_load(const Costs *costs)
{
	return *costs;
}

static inline void vector_store(Costs *costs, Vector v)
{
	*costs = v;
}

static inline Vector vector_add(Vector a, Vector b)
{
#pragma GCC unroll 4
	for (int i = 0; i < CELLS; i++)
		a.at[i] += b.at[i];
	return a;
}

static inline Vector vector_min(Vector a, Vector b)
{
#pragma GCC unroll 4
	for (int i = 0; i < CELLS; i++)
		a.at[i] = min_byte(a.at[i], b.at[i]);
	return a;
}

static inline CostAndCell vector_best(Vector v)
{
	CostAndCell best = UINT16_MAX;
#pragma GCC unroll 4
	for (CostAndCell cell = 0; cell < (CostAndCell)CELLS; cell++) {
		const CostAndCell priced = (CostAndCell)(v.at[cell] * ONE_MOVE + cell);
		best = priced < best ? priced : best;
	}
	return best;
}

// Returns the cells within a limit. Each cell first becomes a byte that is 0 or 1. Multiplying
// eight of those by the constant puts byte j's bit at place 56 + j, so the top byte of the product
// holds all eight in order.
static inline CellSet vector_at_most(Vector v, uint8_t limit)
{
#pragma GCC unroll 4
	for (int i = 0; i < CELLS; i++)
		v.at[i] = v.at[i] <= limit;
	CellSet set = 0;
#pragma GCC unroll 8
	for (int i = 0; i < CELLS; i += 8) {
		uint64_t flags = 0;
#pragma GCC unroll 8
		for (int j = 0; j < 8; j++)
			flags |= (uint64_t)v.at[i + j] << 8 * j;
		set |= flags * 0x0102040810204080 >> 56 << i;
	}
	return set;
}

#include "core/8x8/kernel_method.h"

void kernel_portable(const Tables *tables, const PackedBoard *boards, int count,
                     Solution *solutions)
{
	solve_boards(tables, boards, count, solutions);
}
