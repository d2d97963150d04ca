// The plain reference solver: every knight, every pick-up and every gathering square, with all
// distances found by search.
//
// usage: reference [map | FLAW [NUMBER]]
//
// With `map` it lists every square's cost. With a flaw it plays a wrong solver:
//
//   radius N     looks for pick-ups within N steps of the king
//   fetched N    the same, and the king may not walk beyond that
//   on-the-way   no knight leaves his shortest routes
//   nearest      only knights who are as few king's steps from the king as any may carry him
//   straight     the king has no diagonal steps
//   always       the king ends on horseback, unless he never moves
//   never        nobody carries the king
//   square-first gathers only where the knights' sum is least
//   near-king N  gathers within N steps of the king
//   centre N     gathers within N steps of the knights' mean position, rounded down
//   edge N       never gathers on the west, east, south or north edge, for N from 0 to 3
//   offsets      measures jumps on a board without edges
//   drop         forgets a knight on the king's square
//   lone         answers 1 for a lone king
//   crowd N      answers one too many from N knights up
//   last         the last knight never carries the king
#include "puzzle.h"

// clang-format off
static enum {
	EXACT, MAP, RADIUS, FETCHED, ON_THE_WAY, NEAREST, STRAIGHT, ALWAYS, NO_RIDE,
	SQUARE_FIRST, NEAR_KING, CENTRE, EDGE, OFFSETS, DROP, LONE, CROWD, LAST, MODES
} mode;
static const char *const mode_names[MODES] = {
	"", "map", "radius", "fetched", "on-the-way", "nearest", "straight", "always", "never",
	"square-first", "near-king", "centre", "edge", "offsets", "drop", "lone", "crowd", "last"
};
// clang-format on
static int number;

static int walk[MOST_SQUARES], knights[MOST_SQUARES], king[MOST_SQUARES];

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

// Plays the jumps out in the middle of a board that is too wide for its edges to matter.
static void spread_without_edges(const Puzzle *puzzle, int *cost)
{
	enum { MARGIN = 4 };
	static int padded[(26 + 2 * MARGIN) * (99 + 2 * MARGIN)];
	static Puzzle wide;
	wide.cols = puzzle->cols + 2 * MARGIN;
	wide.rows = puzzle->rows + 2 * MARGIN;
	wide.squares = wide.cols * wide.rows;
	int *const inner = padded + MARGIN * wide.rows + MARGIN;
	for (int square = 0; square < wide.squares; square++)
		padded[square] = NEVER;
	for (int square = 0; square < puzzle->squares; square++)
		inner[square / puzzle->rows * wide.rows + square % puzzle->rows] = cost[square];
	spread(&wide, padded, knight_moves);
	for (int square = 0; square < puzzle->squares; square++)
		cost[square] = inner[square / puzzle->rows * wide.rows + square % puzzle->rows];
}

static void jump(const Puzzle *puzzle, int *cost)
{
	if (mode == OFFSETS)
		spread_without_edges(puzzle, cost);
	else
		spread(puzzle, cost, knight_moves);
}

static void start_at(const Puzzle *puzzle, int from, int *cost)
{
	for (int square = 0; square < puzzle->squares; square++)
		cost[square] = square == from ? 0 : NEVER;
}

// Passes each cost on by one jump, to wherever `level` rises by one if it is given.
static void jump_once(const Puzzle *puzzle, const int *from, int *to, const int *level)
{
	for (int square = 0; square < puzzle->squares; square++)
		for (int i = 0; i < 8; i++) {
			const int next = puzzle_move(puzzle, square, knight_moves[i]);
			if (next >= 0 && (!level || level[next] == level[square] + 1) &&
			    from[square] + 1 < to[next])
				to[next] = from[square] + 1;
		}
}

// The moves of the king and one knight, who is `alone` from each square, to be there together.
static void carry(const Puzzle *puzzle, const int *alone, int *together)
{
	static int met[MOST_SQUARES];
	const int radius = mode == RADIUS || mode == FETCHED ? number : NEVER;
	for (int pickup = 0; pickup < puzzle->squares; pickup++) {
		met[pickup] = walk[pickup] <= radius ? alone[pickup] + walk[pickup] : NEVER;
		together[pickup] = mode == ALWAYS && walk[pickup] > 0 ? NEVER : met[pickup];
	}
	if (mode == ALWAYS)
		jump_once(puzzle, met, together, NULL);
	if (mode == ON_THE_WAY)
		for (int jumps = 0; jumps < 60; jumps++)
			jump_once(puzzle, together, together, alone);
	else
		jump(puzzle, together);
}

static bool may_carry(const Puzzle *puzzle, int piece)
{
	for (int other = 1; mode == NEAREST && other < puzzle->pieces; other++)
		if (walk[puzzle->start[other]] < walk[puzzle->start[piece]])
			return false;
	return mode != NO_RIDE && !(mode == LAST && piece == puzzle->pieces - 1);
}

static void price_squares(const Puzzle *puzzle)
{
	static const int rook_steps[8][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
	static int alone[MOST_SQUARES], together[MOST_SQUARES];
	start_at(puzzle, puzzle->start[0], walk);
	spread(puzzle, walk, mode == STRAIGHT ? rook_steps : king_moves);
	for (int goal = 0; goal < puzzle->squares; goal++) {
		knights[goal] = 0;
		king[goal] = (mode == ALWAYS || mode == FETCHED) && puzzle->pieces > 1 ? NEVER : walk[goal];
	}
	for (int piece = 1; piece < puzzle->pieces; piece++) {
		if (mode == DROP && puzzle->start[piece] == puzzle->start[0])
			continue;
		start_at(puzzle, puzzle->start[piece], alone);
		jump(puzzle, alone);
		carry(puzzle, alone, together);
		const bool is_carrier = may_carry(puzzle, piece);
		for (int goal = 0; goal < puzzle->squares; goal++) {
			knights[goal] = alone[goal] < NEVER ? knights[goal] + alone[goal] : NEVER;
			if (is_carrier && together[goal] < NEVER && together[goal] - alone[goal] < king[goal])
				king[goal] = together[goal] - alone[goal];
		}
	}
}

static bool is_near_centre(const Puzzle *puzzle, int col, int row)
{
	int cols = 0, rows = 0;
	for (int piece = 1; piece < puzzle->pieces; piece++) {
		cols += puzzle->start[piece] / puzzle->rows;
		rows += puzzle->start[piece] % puzzle->rows;
	}
	return abs(cols / (puzzle->pieces - 1) - col) <= number &&
	       abs(rows / (puzzle->pieces - 1) - row) <= number;
}

static bool may_gather(const Puzzle *puzzle, int goal, int least_sum)
{
	const int col = goal / puzzle->rows, row = goal % puzzle->rows;
	const int margins[] = {col, puzzle->cols - 1 - col, row, puzzle->rows - 1 - row};
	if (puzzle->pieces == 1)
		return true;
	if (mode == EDGE)
		return margins[number] > 0;
	if (mode == CENTRE)
		return is_near_centre(puzzle, col, row);
	if (mode == NEAR_KING)
		return walk[goal] <= number;
	return mode != SQUARE_FIRST || knights[goal] == least_sum;
}

static int least_of(const Puzzle *puzzle, const int *a, const int *b)
{
	int least = NEVER;
	for (int square = 0; square < puzzle->squares; square++)
		if (a[square] + (b ? b[square] : 0) < least)
			least = a[square] + (b ? b[square] : 0);
	return least;
}

static void print_answer(const Puzzle *puzzle)
{
	const int least_sum = least_of(puzzle, knights, NULL);
	int best = 0, moves = NEVER;
	for (int goal = 0; goal < puzzle->squares; goal++)
		if (knights[goal] + king[goal] < moves && may_gather(puzzle, goal, least_sum)) {
			best = goal;
			moves = knights[goal] + king[goal];
		}
	moves += (mode == LONE && puzzle->pieces == 1) || (mode == CROWD && puzzle->pieces > number);
	puzzle_answer(puzzle, moves, best);
}

// The minimum without a ride, then each square and its cost, with - where there is none.
static void print_map(const Puzzle *puzzle)
{
	printf("%s\t%d", puzzle->text, least_of(puzzle, knights, walk));
	for (int goal = 0; goal < puzzle->squares; goal++) {
		printf("\t%c%d ", 'A' + goal / puzzle->rows, 1 + goal % puzzle->rows);
		if (knights[goal] < NEVER)
			printf("%d", knights[goal] + king[goal]);
		else
			putchar('-');
	}
	putchar('\n');
}

int main(int argc, char **argv)
{
	static Puzzle puzzle;
	while (mode < MODES && strcmp(mode_names[mode], argc > 1 ? argv[1] : "") != 0)
		mode++;
	if (mode == MODES) {
		fprintf(stderr, "reference: unknown flaw %s\n", argv[1]);
		return 2;
	}
	number = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
	while (puzzle_read(&puzzle)) {
		price_squares(&puzzle);
		(mode == MAP ? print_map : print_answer)(&puzzle);
	}
	return 0;
}
