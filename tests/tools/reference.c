// The plain reference solver: every knight, every pick-up and every gathering square, with all
// distances found by search.
//
// Given a number, it looks for pick-ups only that many steps from the king, and so plays the usual
// wrong solver.
#include "puzzle.h"

// Lowers each cost to the least of any square's cost plus the moves from there.
static void spread(const Puzzle *puzzle, int *cost, const int moves[8][2])
{
	for (int level = 0, highest = 0; level <= highest; level++)
		for (int square = 0; square < puzzle->squares; square++) {
			if (cost[square] < NEVER && cost[square] > highest)
				highest = cost[square];
			for (int i = 0; i < 8 && cost[square] == level; i++) {
				const int next = puzzle_move(puzzle, square, moves[i]);
				if (next >= 0 && cost[next] > level + 1) {
					cost[next] = level + 1;
					highest = highest > level ? highest : level + 1;
				}
			}
		}
}

static void measure(const Puzzle *puzzle, int from, int *cost, const int moves[8][2])
{
	for (int square = 0; square < puzzle->squares; square++)
		cost[square] = square == from ? 0 : NEVER;
	spread(puzzle, cost, moves);
}

static void solve(const Puzzle *puzzle, long radius)
{
	static int walk[MOST_SQUARES], alone[MOST_SQUARES], carrying[MOST_SQUARES];
	static int knights[MOST_SQUARES], king[MOST_SQUARES];
	measure(puzzle, puzzle->start[0], walk, king_moves);
	memcpy(king, walk, (size_t)puzzle->squares * sizeof *king);
	memset(knights, 0, (size_t)puzzle->squares * sizeof *knights);

	for (int piece = 1; piece < puzzle->pieces; piece++) {
		measure(puzzle, puzzle->start[piece], alone, knight_moves);
		for (int pickup = 0; pickup < puzzle->squares; pickup++)
			carrying[pickup] = walk[pickup] <= radius ? alone[pickup] + walk[pickup] : NEVER;
		spread(puzzle, carrying, knight_moves);
		for (int goal = 0; goal < puzzle->squares; goal++) {
			knights[goal] = alone[goal] < NEVER ? knights[goal] + alone[goal] : NEVER;
			if (alone[goal] < NEVER && carrying[goal] - alone[goal] < king[goal])
				king[goal] = carrying[goal] - alone[goal];
		}
	}

	int best = 0;
	for (int goal = 1; goal < puzzle->squares; goal++)
		if (knights[goal] + king[goal] < knights[best] + king[best])
			best = goal;
	puzzle_answer(puzzle, knights[best] + king[best], best);
}

int main(int argc, char **argv)
{
	static Puzzle puzzle;
	while (puzzle_read(&puzzle))
		solve(&puzzle, argc > 1 ? strtol(argv[1], NULL, 10) : NEVER);
	return 0;
}
