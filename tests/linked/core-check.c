// Checks of the core that the command line cannot reach. Each prints how many cases agreed.
#include "core/general.h"
#include "core/solver.h"
#include "generate/uniform.h"

#include <stdio.h>
#include <string.h>

static Distances distances;

// A border that is two squares wide surrounds the board, so that no jump needs a test of bounds.
enum { BORDER = 2, HEIGHT = MAX_ROWS + 2 * BORDER, AREA = (MAX_COLS + 2 * BORDER) * HEIGHT };

static int place_of(int col, int row)
{
	return (col + BORDER) * HEIGHT + row + BORDER;
}

static void search(Size size, int from, uint8_t distance[static AREA])
{
	static const int jumps[8] = {HEIGHT + 2,  HEIGHT - 2,  2 * HEIGHT + 1,  2 * HEIGHT - 1,
	                             -HEIGHT + 2, -HEIGHT - 2, -2 * HEIGHT + 1, -2 * HEIGHT - 1};
	memset(distance, 0, AREA);
	for (int col = 0; col < size.cols; col++)
		memset(distance + place_of(col, 0), UNREACHABLE, (size_t)size.rows);
	int queue[MAX_SQUARES], queued = 0;
	distance[from] = 0;
	queue[queued++] = from;
	for (int done = 0; done < queued; done++)
		for (int jump = 0; jump < 8; jump++) {
			const int next = queue[done] + jumps[jump];
			if (distance[next] == UNREACHABLE) {
				distance[next] = (uint8_t)(distance[queue[done]] + 1);
				queue[queued++] = next;
			}
		}
}

static bool map_agrees(Size size, int col, int row)
{
	uint8_t distance[AREA];
	search(size, place_of(col, row), distance);
	distances_set_size(&distances, size);
	const DistanceMap map = distances_from(&distances, square_at(col, row));
	for (int to = 0; to < size.cols; to++)
		if (memcmp(map + square_at(to, 0), distance + place_of(to, 0), (size_t)size.rows) != 0) {
			printf("%dx%d: wrong distances from %c%d\n", size.cols, size.rows, 'A' + col, row + 1);
			return false;
		}
	return true;
}

// From the squares within `margin` of two edges, which is all of them if it is large.
static bool size_agrees(Size size, int margin)
{
	for (int col = 0; col < size.cols; col++)
		for (int row = 0; row < size.rows; row++)
			if (min(col, size.cols - 1 - col) < margin && min(row, size.rows - 1 - row) < margin &&
			    !map_agrees(size, col, row))
				return false;
	return true;
}

static int check_distances(int margin)
{
	int agreed = 0;
	for (int cols = 1; cols <= MAX_COLS; cols++)
		for (int rows = 1; rows <= MAX_ROWS; rows++)
			agreed += size_agrees((Size){cols, rows}, margin);
	return agreed;
}

// A whole batch, since a board that comes alone takes only one of the kernel's two methods.
static int check_batch(Solver *solver, UniformGenerator *generator)
{
	static Board board;
	PackedBoard packed[BATCH_SIZE];
	Solution general[BATCH_SIZE], kernel[BATCH_SIZE];
	for (int b = 0; b < BATCH_SIZE; b++) {
		uniform_next(generator, &board);
		general[b] = general_solve(cpu_kernel(), &distances, &board);
		packed[b] = pack_board(&board);
	}
	solver_solve_packed(solver, packed, BATCH_SIZE, kernel);
	int agreed = 0;
	for (int b = 0; b < BATCH_SIZE; b++)
		agreed += general[b].moves == kernel[b].moves && general[b].square == kernel[b].square;
	return agreed;
}

// Half the batches have few knights, and half any number.
static int check_general_solver(int batches)
{
	static UniformGenerator generator;
	Solver *const solver = solver_new(cpu_kernel());
	if (!solver)
		return 0;
	int agreed = 0;
	for (int i = 0; i < batches; i++) {
		uniform_start(&generator, (uint64_t)i, (Size){8, 8}, (Range){0, i % 2 ? 8 : 63});
		agreed += check_batch(solver, &generator);
	}
	solver_free(solver);
	return agreed;
}

int main(int argc, char **argv)
{
	if (argc != 3) {
		fputs("usage: core-check distances MARGIN | general BATCHES\n", stderr);
		return 2;
	}
	const int number = (int)strtol(argv[2], NULL, 10);
	const bool wants_distances = strcmp(argv[1], "distances") == 0;
	printf("%d\n", wants_distances ? check_distances(number) : check_general_solver(number));
	return 0;
}
