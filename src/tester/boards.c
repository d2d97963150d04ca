// Chooses each board's size and generator.
#include "tester/boards.h"

#include "cli/diag.h"
#include "cli/flags.h"
#include "generate/uniform.h"

#include <errno.h>
#include <string.h>

Boards boards_open(const Options *options, Solver *solver)
{
	const Boards boards = {options, solver,
	                       adversarial_new(options->seed, options->is_usaco, kernel_in_use()),
	                       .random = {~options->seed}};
	if (!boards.adversarial)
		DIE("%s", strerror(ENOMEM));
	return boards;
}

void boards_close(Boards *boards)
{
	adversarial_free(boards->adversarial);
}

bool starts_with_sample(const Options *options)
{
	return min(options->largest.cols, options->largest.rows) >= 8;
}

// Both extremes are likely, since that is where programs break.
static int random_side(Random *random, int longest)
{
	const int choice = random_below(random, 6);
	return choice == 0 ? longest
	                   : 1 + random_below(random, choice == 1 ? min(longest, 4) : longest);
}

static Size random_size(Boards *boards)
{
	const Size largest = boards->options->largest;
	if (!boards->options->is_usaco)
		return largest;
	const int cols = random_side(&boards->random, largest.cols);
	return (Size){cols, random_side(&boards->random, largest.rows)};
}

// Most have few knights, which expose more. Knights who cannot meet lose one until they can.
static void make_uniform(Boards *boards, Board *board)
{
	const Size size = random_size(boards);
	const int room = size.cols * size.rows - 1;
	const Range knights = {0, random_below(&boards->random, 4) ? min(room, 7) : room};
	UniformGenerator generator;
	uniform_start(&generator, random_word(&boards->random), size, knights);
	uniform_next(&generator, board);
	while (solver_solve(boards->solver, board).moves == IMPOSSIBLE)
		board->knight_count--;
}

void boards_next(Boards *boards, Board *board)
{
	const uint64_t place = boards->made++;
	if (place == 0 && starts_with_sample(boards->options))
		*board = (Board){{8, 8},
		                 square_at(3, 3),
		                 4,
		                 {square_at(0, 2), square_at(0, 7), square_at(7, 0), square_at(7, 7)}};
	else if (place % 3 == 2)
		make_uniform(boards, board);
	else if (boards->adversarial_made++ < ADVERSARIAL_ROUND)
		adversarial_next(boards->adversarial, boards->options->largest, board);
	else
		adversarial_next(boards->adversarial, random_size(boards), board);
}
