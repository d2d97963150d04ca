// The tester's own boards. They come in stages, from the simplest to the largest, because a simple
// board is the easiest to debug and a large one takes a program the longest.
#ifndef TESTER_BOARDS_H
#define TESTER_BOARDS_H

#include "generate/adversarial.h"
#include "generate/uniform.h"
#include "tester/hard_boards.h"
#include "tester/options.h"

// The place of each stage's first board. A mixed stage has a uniform board in every third place,
// and adversarial boards in the others.
enum {
	SAMPLE_STAGE = 0,
	LONE_KING_STAGE = 1,
	JUMP_STAGE = LONE_KING_STAGE + 2,
	SIMPLE_STAGE = JUMP_STAGE + 8,
	SMALL_STAGE = SIMPLE_STAGE + 14,                          // one adversarial round on 8x8
	MEETING_STAGE = SMALL_STAGE + ADVERSARIAL_ROUND,          // one board that the round may lack
	HARD_STAGE = MEETING_STAGE + 1,                           // the small hard boards
	MEDIUM_STAGE = HARD_STAGE + SMALL_HARD_BOARDS,            // mixed, and of moderate sizes
	LARGEST_STAGE = MEDIUM_STAGE + ADVERSARIAL_ROUND * 3 / 2, // one round on the largest size
	HARDEST_STAGE = LARGEST_STAGE + ADVERSARIAL_ROUND,        // the large hard boards
	LAST_STAGE = HARDEST_STAGE + LARGE_HARD_BOARDS,           // mixed, and of any size
};

typedef struct {
	const Options *options;
	Solver *solver;
	AdversarialGenerator adversarial;
	Random random;
	uint64_t place; // of the next board
} Boards;

Boards boards_start(const Options *options, Solver *solver);

// Each board is within the task's limits, and can be gathered.
void boards_next(Boards *boards, Board *board);

// Makes a uniform board whose knights can meet. It has too few only if there is no room for more.
void boards_make_uniform(Boards *boards, Size size, Range knights, Board *board);

// Returns a size that the test may use. Narrow ones and the longest sides are likely.
Size boards_random_size(Boards *boards, int most_squares);

// Returns the size that comes nearest to `wanted` among those that the test may use.
Size boards_fit(const Boards *boards, Size wanted);

// Returns the example from the task's statement.
const Board *sample_board(void);

#endif
