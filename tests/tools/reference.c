// The plain reference solver: every knight, every pick-up and every gathering square, with all
// distances found by search.
//
// usage: reference [WORD [NUMBER]] ...
//
// These words choose what it reads and writes:
//
//   map          lists every square's cost
//   bare         writes only the number of moves, as a contestant's program does
//   usaco        reads one board in the USACO form
//
// The others are flaws, any number of which make it play a wrong solver:
//
//   radius N     looks for pick-ups within N steps of the king
//   fetched N    the same, and the king may not walk beyond that
//   on-the-way   no knight leaves his shortest routes
//   nearest N    only the knights nearest the king may carry him: by his steps, by their jumps if N
//                is 2 or 3, or by rows plus columns if it is 4 or 5; only the first if N is odd
//   closest N    a knight may carry him only if fewer than N knights are nearer, by his steps
//   first N      the same, but a tie goes to the earlier knight, so that there are just N
//   straight     the king has no diagonal steps
//   always       the king ends on horseback, unless he never moves
//   never        nobody carries the king
//   square-first N  gathers only where the knights' sum is within N of the least
//   top N        gathers only on the N squares with the least sums, and those that tie with them
//   best N       the same, but a tie goes to the earlier square, so that there are just N
//   box N        gathers within N steps of the smallest rectangle that holds the pieces
//   near-king N  gathers within N steps of the king
//   centre N     gathers within N steps of the knights' mean position, rounded down
//   edge N       never gathers on the west, east, south or north edge, for N from 0 to 3
//   offsets      measures jumps on a board without edges
//   drop         forgets a knight on the king's square
//   lone         answers 1 for a lone king
//   crowd N      answers one too many from N knights up
//   last         the last knight never carries the king
//   lopsided N   like radius, but looks one column less far to the east
//   alone        the king has no diagonal steps when he walks all the way
//   to-pickup    the king has no diagonal steps on his way to a pick-up
//   fetches      like on-the-way, but a knight may make a detour to the king's own square
//   cheapest     each knight meets the king only where that takes the fewest moves
//   pickups N    only the first N squares can be pick-ups
//   one-route    knows only one shortest route from each knight to each square
//   starts       picks the king up only where he or his carrier started
//   at-knight    picks the king up only where his carrier started
//   between N    looks for pick-ups within N steps of the rectangle of the king and the goal
//   middle N     gathers within N steps of one of the board's middle squares
//   depth N      gathers only within N jumps of every knight
//   jump N       lacks one of the eight jumps, for N from 0 to 7
//   stale        every knight gets the first one's distances
//   twice        reads the last knight twice
//   overflow     a square that a knight cannot reach has a huge negative cost
//   swapped      takes the rows for the columns, and a piece beyond them for the nearest square
//   rows N, columns N, squares N   answers one too many on a board with more than N of them
//   room N       answers one too many if a knight stands beyond the first N squares
//   cut-off      nobody carries the king if the knights cannot reach his square
//   percent N    answers one too many on N boards in a hundred, chosen by a hash
//   crash N      ends with status 3 on a board of N columns
//
// These make a second attempt out of flaws:
//
//   few N        has no flaw on a board with up to N knights
//   small N      has no flaw on a board with up to N squares
//   or           solves the board again with the flaws that follow, and gives the better answer
#include "puzzle.h"

#include <limits.h>

// clang-format off
enum {
	MAP, BARE, USACO, RADIUS, FETCHED, ON_THE_WAY, NEAREST, STRAIGHT, ALWAYS, NO_RIDE,
	SQUARE_FIRST, NEAR_KING, CENTRE, EDGE, OFFSETS, DROP, LONE, CROWD, LAST, LOPSIDED,
	ALONE, ONE_ROUTE, STARTS, JUMP, STALE, TWICE, OVERFLOW, SWAPPED, ROWS, COLUMNS, SQUARES,
	TO_PICKUP, FETCHES, CHEAPEST, PICKUPS, CLOSEST, TOP, BOX, CUT_OFF, PERCENT, CRASH, FEW, SMALL,
	ROOM, AT_KNIGHT, BETWEEN, MIDDLE, DEPTH, BEST, FIRST, WORDS
};
static const char *const words[WORDS] = {
	"map", "bare", "usaco", "radius", "fetched", "on-the-way", "nearest", "straight", "always", "never",
	"square-first", "near-king", "centre", "edge", "offsets", "drop", "lone", "crowd", "last", "lopsided",
	"alone", "one-route", "starts", "jump", "stale", "twice", "overflow", "swapped", "rows", "columns", "squares",
	"to-pickup", "fetches", "cheapest", "pickups", "closest", "top", "box", "cut-off", "percent", "crash", "few", "small",
	"room", "at-knight", "between", "middle", "depth", "best", "first"
};
// clang-format on
static bool has[WORDS];
static int number[WORDS];

static int walk[MOST_SQUARES], knights[MOST_SQUARES], king[MOST_SQUARES];

// The squares that have a cost wait here, in a list for each cost, to pass it on.
enum { LEVELS = 512, WIDEST = (26 + 8) * (99 + 8) };
static int waiting[LEVELS][WIDEST], waiting_count[LEVELS], waiting_total;

static void add_waiting(int square, int cost)
{
	waiting[cost][waiting_count[cost]] = square;
	waiting_count[cost]++;
	waiting_total++;
}

static void pass_on(const Puzzle *puzzle, int *cost, int square, const int moves[8][2])
{
	const int cols = puzzle->cols, rows = puzzle->rows, further = cost[square] + 1;
	const int lacking = has[JUMP] && moves == knight_moves ? number[JUMP] : -1;
	for (int i = 0; i < 8; i++) {
		const int col = square / rows + moves[i][0], row = square % rows + moves[i][1];
		const int next = col * rows + row;
		if (col >= 0 && col < cols && row >= 0 && row < rows && i != lacking &&
		    cost[next] > further) {
			cost[next] = further;
			add_waiting(next, further);
		}
	}
}

// Lowers each cost to the least of any square's cost plus the moves from there.
static void spread(const Puzzle *puzzle, int *cost, const int moves[8][2])
{
	for (int square = 0; square < puzzle->squares; square++)
		if (cost[square] < NEVER)
			add_waiting(square, cost[square]);
	for (int level = 0; waiting_total > 0; level++) {
		for (int i = 0; i < waiting_count[level]; i++)
			if (cost[waiting[level][i]] == level)
				pass_on(puzzle, cost, waiting[level][i], moves);
		waiting_total -= waiting_count[level];
		waiting_count[level] = 0;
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
	if (has[OFFSETS])
		spread_without_edges(puzzle, cost);
	else
		spread(puzzle, cost, knight_moves);
}

static void start_at(const Puzzle *puzzle, int from, int *cost)
{
	for (int square = 0; square < puzzle->squares; square++)
		cost[square] = square == from ? 0 : NEVER;
}

// Whether a shortest route may come to `next` from `square`, which is one jump nearer the knight.
static bool is_known_route(const Puzzle *puzzle, const int *level, int square, int next)
{
	for (int i = 0; has[ONE_ROUTE] && i < 8; i++) {
		const int other = puzzle_move(puzzle, next, knight_moves[i]);
		if (other >= 0 && other < square && level[other] == level[square])
			return false;
	}
	return level[next] == level[square] + 1;
}

// Passes each cost on by one jump, to wherever `level` rises by one if it is given.
static void jump_once(const Puzzle *puzzle, const int *from, int *to, const int *level)
{
	for (int square = 0; square < puzzle->squares; square++)
		for (int i = 0; i < 8; i++) {
			const int next = puzzle_move(puzzle, square, knight_moves[i]);
			if (next >= 0 && (!level || is_known_route(puzzle, level, square, next)) &&
			    from[square] + 1 < to[next])
				to[next] = from[square] + 1;
		}
}

static int least_of(const Puzzle *puzzle, const int *a, const int *b)
{
	int least = NEVER;
	for (int square = 0; square < puzzle->squares; square++)
		if (a[square] + (b ? b[square] : 0) < least)
			least = a[square] + (b ? b[square] : 0);
	return least;
}

static bool may_pick_up(const Puzzle *puzzle, const int *alone, int pickup)
{
	const int east = pickup / puzzle->rows - puzzle->start[0] / puzzle->rows;
	if (has[LOPSIDED] && (walk[pickup] > number[LOPSIDED] || east == number[LOPSIDED]))
		return false;
	if ((has[AT_KNIGHT] || (has[STARTS] && walk[pickup] > 0)) && alone[pickup] > 0)
		return false;
	if (has[CHEAPEST] && alone[pickup] + walk[pickup] > least_of(puzzle, alone, walk))
		return false;
	return !(has[PICKUPS] && pickup >= number[PICKUPS]) &&
	       !(has[RADIUS] && walk[pickup] > number[RADIUS]) &&
	       !(has[FETCHED] && walk[pickup] > number[FETCHED]);
}

// Whether a number lies between two others, give or take the margin.
static bool is_between(int value, int a, int b, int margin)
{
	return value >= (a < b ? a : b) - margin && value <= (a < b ? b : a) + margin;
}

// Carries the king to each goal from the pick-ups that lie between him and that goal.
static void carry_between(const Puzzle *puzzle, const int *met, int *together)
{
	static int ride[MOST_SQUARES];
	const int rows = puzzle->rows, start = puzzle->start[0];
	for (int goal = 0; goal < puzzle->squares; goal++) {
		start_at(puzzle, goal, ride);
		jump(puzzle, ride);
		for (int pickup = 0; pickup < puzzle->squares; pickup++)
			if (!is_between(pickup / rows, start / rows, goal / rows, number[BETWEEN]) ||
			    !is_between(pickup % rows, start % rows, goal % rows, number[BETWEEN]))
				ride[pickup] = NEVER;
		together[goal] = least_of(puzzle, met, ride);
	}
}

// The moves of the king and one knight, who is `alone` from each square, to be there together.
static void carry(const Puzzle *puzzle, const int *alone, int *together)
{
	static int met[MOST_SQUARES];
	for (int pickup = 0; pickup < puzzle->squares; pickup++) {
		met[pickup] = may_pick_up(puzzle, alone, pickup) ? alone[pickup] + walk[pickup] : NEVER;
		together[pickup] = has[ALWAYS] && walk[pickup] > 0 ? NEVER : met[pickup];
	}
	if (has[ALWAYS])
		jump_once(puzzle, met, together, NULL);
	if (has[FETCHES]) {
		start_at(puzzle, puzzle->start[0], met);
		jump(puzzle, met);
		for (int goal = 0; goal < puzzle->squares; goal++)
			if (alone[puzzle->start[0]] + met[goal] < together[goal])
				together[goal] = alone[puzzle->start[0]] + met[goal];
	}
	if (has[ON_THE_WAY] || has[ONE_ROUTE] || has[FETCHES])
		for (int jumps = 0; jumps < 60; jumps++)
			jump_once(puzzle, together, together, alone);
	else if (has[BETWEEN])
		carry_between(puzzle, met, together);
	else
		jump(puzzle, together);
}

static int nearness(const Puzzle *puzzle, int piece)
{
	static int jumps[MOST_SQUARES];
	const int from = puzzle->start[0], to = puzzle->start[piece];
	if (number[NEAREST] < 2)
		return walk[to];
	if (number[NEAREST] > 3)
		return abs(from / puzzle->rows - to / puzzle->rows) +
		       abs(from % puzzle->rows - to % puzzle->rows);
	start_at(puzzle, from, jumps);
	jump(puzzle, jumps);
	return jumps[to];
}

static int first_nearest(const Puzzle *puzzle)
{
	int best = 1;
	for (int piece = 2; has[NEAREST] && piece < puzzle->pieces; piece++)
		if (nearness(puzzle, piece) < nearness(puzzle, best))
			best = piece;
	return best;
}

static bool may_carry(const Puzzle *puzzle, int piece, int nearest)
{
	if (has[NEAREST] && piece != nearest &&
	    (number[NEAREST] % 2 == 1 || nearness(puzzle, piece) > nearness(puzzle, nearest)))
		return false;
	int nearer = 0;
	for (int other = 1; (has[CLOSEST] || has[FIRST]) && other < puzzle->pieces; other++)
		nearer += nearness(puzzle, other) < nearness(puzzle, piece) + (has[FIRST] && other < piece);
	return !has[NO_RIDE] && !(has[LAST] && piece == puzzle->pieces - 1) &&
	       !(has[CLOSEST] && nearer >= number[CLOSEST]) && !(has[FIRST] && nearer >= number[FIRST]);
}

static void price_walks(const Puzzle *puzzle)
{
	static const int rook_steps[8][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
	start_at(puzzle, puzzle->start[0], walk);
	spread(puzzle, walk, has[STRAIGHT] || has[TO_PICKUP] ? rook_steps : king_moves);
	memcpy(king, walk, puzzle->squares * sizeof *king);
	if (has[ALONE] || has[TO_PICKUP]) {
		start_at(puzzle, puzzle->start[0], king);
		spread(puzzle, king, has[ALONE] ? rook_steps : king_moves);
	}
	for (int goal = 0; goal < puzzle->squares; goal++)
		if ((has[ALWAYS] || has[FETCHED]) && puzzle->pieces > 1)
			king[goal] = NEVER;
}

static void price_squares(const Puzzle *puzzle)
{
	static int alone[MOST_SQUARES], together[MOST_SQUARES];
	price_walks(puzzle);
	const int nearest = first_nearest(puzzle);
	memset(knights, 0, puzzle->squares * sizeof *knights);
	for (int piece = 1; piece < puzzle->pieces; piece++) {
		if (has[DROP] && puzzle->start[piece] == puzzle->start[0])
			continue;
		start_at(puzzle, puzzle->start[has[STALE] ? 1 : piece], alone);
		jump(puzzle, alone);
		carry(puzzle, alone, together);
		const bool is_carrier = may_carry(puzzle, piece, nearest) &&
		                        !(has[CUT_OFF] && alone[puzzle->start[0]] == NEVER);
		for (int goal = 0; goal < puzzle->squares; goal++) {
			const bool is_found = alone[goal] <= (has[DEPTH] ? number[DEPTH] : NEVER - 1);
			knights[goal] = is_found ? knights[goal] + alone[goal] : NEVER;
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
	return abs(cols / (puzzle->pieces - 1) - col) <= number[CENTRE] &&
	       abs(rows / (puzzle->pieces - 1) - row) <= number[CENTRE];
}

// Whether a piece stands on each side of the square, give or take the margin.
static bool is_in_box(const Puzzle *puzzle, int col, int row)
{
	int sides = 0;
	for (int piece = 0; piece < puzzle->pieces; piece++) {
		const int east = puzzle->start[piece] / puzzle->rows - col;
		const int north = puzzle->start[piece] % puzzle->rows - row, margin = number[BOX];
		sides |= (east <= margin) | (east >= -margin) << 1 | (north <= margin) << 2 |
		         (north >= -margin) << 3;
	}
	return sides == 15;
}

static int count_cheaper(const Puzzle *puzzle, int goal)
{
	int count = 0;
	for (int square = 0; square < puzzle->squares; square++)
		count += knights[square] < knights[goal] + (has[BEST] && square < goal);
	return count;
}

static bool may_gather(const Puzzle *puzzle, int goal, int least_sum)
{
	const int col = goal / puzzle->rows, row = goal % puzzle->rows;
	const int margins[] = {col, puzzle->cols - 1 - col, row, puzzle->rows - 1 - row};
	if (puzzle->pieces == 1)
		return true;
	if (has[EDGE] && margins[number[EDGE]] == 0)
		return false;
	if (has[CENTRE] && !is_near_centre(puzzle, col, row))
		return false;
	if (has[MIDDLE] &&
	    !(is_between(col, (puzzle->cols - 1) / 2, puzzle->cols / 2, number[MIDDLE]) &&
	      is_between(row, (puzzle->rows - 1) / 2, puzzle->rows / 2, number[MIDDLE])))
		return false;
	if (has[NEAR_KING] && walk[goal] > number[NEAR_KING])
		return false;
	if ((has[BOX] && !is_in_box(puzzle, col, row)) ||
	    (has[TOP] && count_cheaper(puzzle, goal) >= number[TOP]) ||
	    (has[BEST] && count_cheaper(puzzle, goal) >= number[BEST]))
		return false;
	return !has[SQUARE_FIRST] || knights[goal] <= least_sum + number[SQUARE_FIRST];
}

static int hash_below_100(const Puzzle *puzzle)
{
	unsigned hash = puzzle->squares;
	for (int piece = 0; piece < puzzle->pieces; piece++) {
		hash = (hash + puzzle->start[piece] + 1) * 2654435761U;
		hash ^= hash >> 13;
	}
	return (int)(hash % 100);
}

static bool is_one_too_many(const Puzzle *puzzle)
{
	for (int piece = 1; has[ROOM] && piece < puzzle->pieces; piece++)
		if (puzzle->start[piece] >= number[ROOM])
			return true;
	return (has[LONE] && puzzle->pieces == 1) || (has[CROWD] && puzzle->pieces > number[CROWD]) ||
	       (has[ROWS] && puzzle->rows > number[ROWS]) ||
	       (has[COLUMNS] && puzzle->cols > number[COLUMNS]) ||
	       (has[SQUARES] && puzzle->squares > number[SQUARES]) ||
	       (has[PERCENT] && hash_below_100(puzzle) < number[PERCENT]);
}

typedef struct {
	int moves, square;
} Answer;

static Answer choose_square(const Puzzle *puzzle)
{
	const int least_sum = least_of(puzzle, knights, NULL);
	Answer best = {NEVER, 0};
	for (int goal = 0; goal < puzzle->squares; goal++)
		if (knights[goal] + king[goal] < best.moves && may_gather(puzzle, goal, least_sum))
			best = (Answer){knights[goal] + king[goal], goal};
	best.moves += is_one_too_many(puzzle);
	for (int goal = 0; has[OVERFLOW] && goal < puzzle->squares; goal++)
		if (knights[goal] >= NEVER)
			best.moves = -NEVER;
	return best;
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

static bool read_usaco(Puzzle *puzzle)
{
	char first[8], second[8];
	if (scanf("%7s %7s", first, second) != 2)
		return false;
	puzzle->rows = (int)strtol(has[SWAPPED] ? second : first, NULL, 10);
	puzzle->cols = (int)strtol(has[SWAPPED] ? first : second, NULL, 10);
	puzzle->squares = puzzle->cols * puzzle->rows;
	for (puzzle->pieces = 0; scanf("%7s %7s", first, second) == 2; puzzle->pieces++) {
		const int col = first[0] - 'A', row = (int)strtol(second, NULL, 10) - 1;
		puzzle->start[puzzle->pieces] =
			(col < puzzle->cols ? col : puzzle->cols - 1) * puzzle->rows +
			(row < puzzle->rows ? row : puzzle->rows - 1);
	}
	return true;
}

static void forget_flaws(void)
{
	for (int word = RADIUS; word < WORDS; word++) {
		has[word] = false;
		number[word] = 0;
	}
}

// Takes the words of one attempt, and returns those of the next.
static char **take_words(char **arguments)
{
	forget_flaws();
	for (; *arguments && strcmp(*arguments, "or") != 0; arguments++) {
		int word = 0;
		while (word < WORDS && strcmp(words[word], *arguments) != 0)
			word++;
		if (word == WORDS) {
			fprintf(stderr, "reference: unknown word %s\n", *arguments);
			exit(2);
		}
		has[word] = true;
		if (arguments[1] && arguments[1][0] >= '0' && arguments[1][0] <= '9') {
			arguments++;
			number[word] = (int)strtol(*arguments, NULL, 10);
		}
	}
	return *arguments ? arguments + 1 : arguments;
}

static Answer make_attempts(const Puzzle *puzzle, char **arguments)
{
	Answer best = {INT_MAX, 0};
	do {
		arguments = take_words(arguments);
		if (has[CRASH] && puzzle->cols == number[CRASH])
			exit(3);
		if ((has[FEW] && puzzle->pieces - 1 <= number[FEW]) ||
		    (has[SMALL] && puzzle->squares <= number[SMALL]))
			forget_flaws();
		price_squares(puzzle);
		const Answer answer = choose_square(puzzle);
		if (answer.moves < best.moves)
			best = answer;
	} while (*arguments);
	return best;
}

int main(int argc, char **argv)
{
	static Puzzle puzzle;
	char **const arguments = argv + (argc > 0);
	for (take_words(arguments); (has[USACO] ? read_usaco : puzzle_read)(&puzzle);
	     take_words(arguments)) {
		if (has[TWICE] && puzzle.pieces > 1) {
			puzzle.start[puzzle.pieces] = puzzle.start[puzzle.pieces - 1];
			puzzle.pieces++;
		}
		const Answer answer = make_attempts(&puzzle, arguments);
		if (has[MAP])
			print_map(&puzzle);
		else if (has[BARE])
			printf("%d\n", answer.moves);
		else
			puzzle_answer(&puzzle, answer.moves, answer.square);
	}
	return 0;
}
