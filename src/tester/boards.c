// Chooses each board's size and generator.
#include "tester/boards.h"

#include "core/symmetry.h"

enum { MEDIUM_SQUARES = 200 };

Boards boards_start(const Options *options, Solver *solver)
{
	return (Boards){
		.options = options,
		.solver = solver,
		.adversarial = {.random = {options->seed},
	                    .solver = solver,
	                    .king_may_share = options->is_usaco},
		.random = {~options->seed},
	};
}

const Board *sample_board(void)
{
	// Rows count from 0, so this is D4A3A8H1H8.
	enum { A = 0, D = 3 * COL_STRIDE, H = 7 * COL_STRIDE };
	static const Board sample = {{8, 8}, D + 3, 4, {A + 2, A + 7, H + 0, H + 7}};
	return &sample;
}

Size boards_fit(const Boards *boards, Size wanted)
{
	const Options *const options = boards->options;
	return options->is_usaco ? size_min(wanted, options->largest) : options->largest;
}

// Fills the board in a random order, and keeps the first knights that can meet.
void boards_make_uniform(Boards *boards, Size size, Range knights, Board *board)
{
	const int room = size_area(size) - 1;
	const int wanted = random_between(&boards->random, knights.least, min(knights.most, room));
	UniformGenerator generator;
	uniform_start(&generator, random_word(&boards->random), size, (Range){room, room});
	uniform_next(&generator, board);
	Distances *const distances = solver_distances(boards->solver, size);
	board->knight_count = 0;
	for (int n = 0; n < room && board->knight_count < wanted; n++)
		if (distances_from(distances, board->knights[0])[board->knights[n]] != UNREACHABLE)
			board->knights[board->knight_count++] = board->knights[n];
}

static void make_sample(Boards *boards, Board *board)
{
	*board = *sample_board();
	const Size size = boards_fit(boards, board->size);
	if (!size_equals(size, board->size))
		boards_make_uniform(boards, size, (Range){1, 4}, board);
}

static void make_lone_king(Boards *boards, uint64_t index, Board *board)
{
	const Size size = boards_fit(boards, index == 0 ? (Size){1, 1} : (Size){8, 8});
	boards_make_uniform(boards, size, (Range){0, 0}, board);
}

// Puts the king one jump from a knight, so that a program that lacks this jump answers too much.
static void make_jump(Boards *boards, uint64_t index, Board *board)
{
	const Size size = boards_fit(boards, (Size){5, 5});
	const Square knight = square_at(size.cols / 2, size.rows / 2);
	Square targets[8];
	if (index < (uint64_t)knight_jumps(size, knight, targets))
		*board = (Board){size, targets[index], 1, {knight}};
	else
		boards_make_uniform(boards, size, (Range){1, 1}, board);
}

// Makes a small board. On the narrowest of these sizes, some squares are out of a knight's reach.
static void make_simple(Boards *boards, uint64_t index, Board *board)
{
	static const Size sizes[] = {{4, 4}, {5, 3}, {3, 5}, {3, 3}, {2, 2}, {6, 1}, {1, 6},
	                             {7, 2}, {2, 7}, {6, 6}, {7, 4}, {4, 7}, {8, 5}, {5, 8}};
	_Static_assert(COUNT_OF(sizes) == SMALL_STAGE - SIMPLE_STAGE, "each simple board has a size");
	const int knights = index < COUNT_OF(sizes) / 2 ? 1 : 2;
	boards_make_uniform(boards, boards_fit(boards, sizes[index]), (Range){knights, knights}, board);
}

// Makes a board where the king and his carrier must both move. A round has one only by chance.
static void make_meeting(Boards *boards, Board *board)
{
	const Size size = boards_fit(boards, (Size){8, 8});
	if (!adversarial_against(&boards->adversarial, (Variant){PICKUP_AT_A_START, 0}, size, board))
		boards_make_uniform(boards, size, (Range){3, 3}, board);
}

// Returns a side's length. Both extremes are likely, since that is where programs break.
static int random_side(Random *random, int longest)
{
	const int choice = random_below(random, 6);
	if (choice == 0)
		return longest;
	return 1 + random_below(random, choice == 1 ? min(longest, 4) : longest);
}

Size boards_random_size(Boards *boards, int most_squares)
{
	const Size largest = boards->options->largest;
	Size size;
	do {
		size.cols = random_side(&boards->random, largest.cols);
		size.rows = random_side(&boards->random, largest.rows);
	} while (size_area(size) > most_squares);
	return boards_fit(boards, size);
}

// Makes a uniform board. Most get only a few knights, since those expose more.
static void make_random(Boards *boards, Size size, Board *board)
{
	const int most_knights = random_below(&boards->random, 4) > 0 ? 7 : MAX_SQUARES;
	boards_make_uniform(boards, size, (Range){0, most_knights}, board);
}

static void make_mixed(Boards *boards, uint64_t index, int most_squares, Board *board)
{
	const Size size = boards_random_size(boards, most_squares);
	if (index % 3 < 2)
		adversarial_next(&boards->adversarial, size, board);
	else
		make_random(boards, size, board);
}

// Mirrors a hard board at random. If the test does not allow its size, a uniform board stands in.
static void make_hard(Boards *boards, uint64_t index, Board *board)
{
	hard_board(index, board);
	const Size size = boards_fit(boards, board->size);
	if (size_equals(size, board->size))
		board_transform(board, random_below(&boards->random, FLIPS_COLUMNS + FLIPS_ROWS + 1));
	else
		make_random(boards, size, board);
}

void boards_next(Boards *boards, Board *board)
{
	const uint64_t place = boards->place;
	boards->place++;
	if (place < LONE_KING_STAGE)
		make_sample(boards, board);
	else if (place < JUMP_STAGE)
		make_lone_king(boards, place - LONE_KING_STAGE, board);
	else if (place < SIMPLE_STAGE)
		make_jump(boards, place - JUMP_STAGE, board);
	else if (place < SMALL_STAGE)
		make_simple(boards, place - SIMPLE_STAGE, board);
	else if (place < MEETING_STAGE)
		adversarial_next(&boards->adversarial, boards_fit(boards, (Size){8, 8}), board);
	else if (place < HARD_STAGE)
		make_meeting(boards, board);
	else if (place < MEDIUM_STAGE)
		make_hard(boards, place - HARD_STAGE, board);
	else if (place < LARGEST_STAGE)
		make_mixed(boards, place - MEDIUM_STAGE, MEDIUM_SQUARES, board);
	else if (place < HARDEST_STAGE)
		adversarial_next(&boards->adversarial, boards->options->largest, board);
	else if (place < LAST_STAGE)
		make_hard(boards, place - HARDEST_STAGE + SMALL_HARD_BOARDS, board);
	else
		make_mixed(boards, place - LAST_STAGE, MAX_SQUARES, board);
}
