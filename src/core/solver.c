// Sends 8x8 boards to the kernel and the rest to the general solver.
#include "core/solver.h"

#include "core/8x8/kernel.h"
#include "core/general.h"
#include "core/route.h"

struct Solver {
	Tables tables;
	void *allocation;
	Kernel kernel;
	Distances distances;
	Router router;
	CostMap map;
};

// Places the solver at the first page boundary in a larger block from calloc. That gives these
// megabytes zeroed without touching them, which keeps a short run quick.
Solver *solver_new(Kernel kernel)
{
	char *const allocation = calloc(1, sizeof(Solver) + _Alignof(Solver));
	if (!allocation)
		return NULL;
	Solver *const solver = (Solver *)(allocation + -(uintptr_t)allocation % _Alignof(Solver));
	solver->allocation = allocation;
	solver->kernel = kernel;
	return solver;
}

void solver_free(Solver *solver)
{
	free(solver->allocation);
}

void solver_solve_packed(Solver *solver, const PackedBoard *boards, int count, Solution *solutions)
{
	Tables *const tables = &solver->tables;
	tables_prepare(tables, &solver->distances, boards, count);
	FOR_KERNEL(solver->kernel, kernel_portable, kernel_avx2)
	(tables, boards, count, solutions);
}

Solution solver_solve(Solver *solver, const Board *board)
{
	if (!size_is_8x8(board->size))
		return general_solve(solver->kernel, &solver->distances, board);
	const PackedBoard packed = pack_board(board);
	Solution solution;
	solver_solve_packed(solver, &packed, 1, &solution);
	return solution;
}

const Route *solver_route(Solver *solver, const Board *board, Square goal)
{
	return route_plan(&solver->router, &solver->distances, board, goal);
}

const CostMap *solver_map(Solver *solver, const Board *board)
{
	general_map(&solver->distances, board, &solver->map);
	return &solver->map;
}

Distances *solver_distances(Solver *solver, Size size)
{
	distances_set_size(&solver->distances, size);
	return &solver->distances;
}
