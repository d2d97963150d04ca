// Solves boards, and chooses the method for each. All solving goes through here.
#ifndef CORE_SOLVER_H
#define CORE_SOLVER_H

#include "core/cost_map.h"
#include "core/cpu.h"
#include "core/distances.h"
#include "core/packed.h"

// A solver holds tables and scratch space, so only one thread may use it at a time.
typedef struct Solver Solver;

// Returns NULL if memory is short.
Solver *solver_new(Kernel kernel);
void solver_free(Solver *solver);

Solution solver_solve(Solver *solver, const Board *board);

// Solves from 1 to BATCH_SIZE boards at once, which is quicker than one by one.
void solver_solve_packed(Solver *solver, const PackedBoard *boards, int count, Solution *solutions);

// Returns the moves to a square that all pieces can reach. They last until the next call.
const Route *solver_route(Solver *solver, const Board *board, Square goal);

// Returns the cost of every square of a board that is not impossible. The map lasts until the next
// call.
const CostMap *solver_map(Solver *solver, const Board *board);

// Returns the solver's knight distances, set to this size until it gets a board of another.
Distances *solver_distances(Solver *solver, Size size);

#endif
