// Solves boards, and chooses the method for each. The rest of the program uses no other.
#ifndef CORE_SOLVER_H
#define CORE_SOLVER_H

#include "core/cost_map.h"
#include "core/cpu.h"
#include "core/packed.h"

// Tables and scratch space, for one thread at a time.
typedef struct Solver Solver;

// NULL if memory is short.
Solver *solver_new(Kernel kernel);
void solver_free(Solver *solver);

Solution solver_solve(Solver *solver, const Board *board);

// From 1 to BATCH_SIZE boards at once, which is the quick way.
void solver_solve_packed(Solver *solver, const PackedBoard *boards, int count, Solution *solutions);

// The fewest moves that gather every piece on `goal`, or IMPOSSIBLE.
int32_t solver_cost(Solver *solver, const Board *board, Square goal);

// The moves to a square that all pieces can reach. They last until the next call.
const Route *solver_route(Solver *solver, const Board *board, Square goal);

// The cost of every square, on a board that is not impossible. It lasts until the next call.
const CostMap *solver_map(Solver *solver, const Board *board);

#endif
