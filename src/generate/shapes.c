// The shapes. No expression draws two random numbers, because compilers may evaluate its parts in
// any order, and a seed must give the same boards everywhere.
#include "generate/shapes.h"

#include "core/symmetry.h"

static Square square_within(const Request *request, Size size)
{
	const int col = random_below(request->random, size.cols);
	return square_at(col, random_below(request->random, size.rows));
}

static void shuffle(Square *squares, int count, Random *random)
{
	for (int left = count; left > 1; left--) {
		const int chosen = random_below(random, left);
		const Square square = squares[chosen];
		squares[chosen] = squares[left - 1];
		squares[left - 1] = square;
	}
}

// Adds a knight, unless a piece is there already.
static void add_knight(Board *board, Square square)
{
	if (!board_is_occupied(board, square))
		board->knights[board->knight_count++] = square;
}

// Returns a part of the board next to A1. Most shortcuts show only when the pieces are close.
static Size random_window(const Board *board, const Request *request)
{
	const bool is_close = random_between(request->random, 0, 3) > 0;
	const int side =
		random_between(request->random, 4, is_close ? 12 : max(board->size.cols, board->size.rows));
	return (Size){min(side, board->size.cols), min(side, board->size.rows)};
}

static void scatter_knights(Board *board, const Request *request, Size window)
{
	for (int left = random_between(request->random, request->least_knights, 5); left > 0; left--)
		add_knight(board, square_within(request, window));
}

void shape_scattered(Board *board, const Request *request)
{
	const Size window = random_window(board, request);
	board->king = square_within(request, window);
	scatter_knights(board, request, window);
}

void shape_king_on_knight(Board *board, const Request *request)
{
	shape_scattered(board, request);
	if (request->king_may_share)
		board->knights[board->knight_count++] = board->king;
}

// Places pieces anywhere, as a last resort. On a tiny size it can give every board that there is.
void shape_anything(Board *board, const Request *request)
{
	board->king = square_within(request, board->size);
	for (int left = random_between(request->random, 0, 5); left > 0; left--)
		add_knight(board, square_within(request, board->size));
	if (request->king_may_share && random_between(request->random, 0, 3) == 0)
		board->knights[board->knight_count++] = board->king;
}

// Returns where a random jump leads, or `from` itself if no jump is possible.
static Square random_jump(const Board *board, const Request *request, Square from)
{
	Square targets[8];
	const int count = knight_jumps(board->size, from, targets);
	if (count == 0)
		return from;
	return targets[random_below(request->random, count)];
}

// Puts knights on the goal or one jump from it, so that gathering anywhere else costs more.
static void surround(Board *board, const Request *request, Square goal)
{
	for (int left = random_between(request->random, 2, 4); left > 0; left--)
		if (random_between(request->random, 0, 2) > 0)
			add_knight(board, random_jump(board, request, goal));
		else
			add_knight(board, goal);
}

// The king walks down his diagonal to a knight who is one jump from the others. Where the diagonal
// is too short for that, other shapes may do.
void shape_far_pickup(Board *board, const Request *request)
{
	const int diagonal = min(board->size.cols, board->size.rows) - 1;
	if (request->radius >= diagonal ||
	    (request->radius < 3 && random_between(request->random, 0, 1))) {
		shape_scattered(board, request);
		return;
	}
	const int steps = request->radius + 1;
	add_knight(board, square_at(steps, steps));
	surround(board, request, random_jump(board, request, board->knights[0]));
}

// The king is in the corner, and a group of knights pulls the square away from him and from the one
// knight, if any, who is near him.
void shape_far_square(Board *board, const Request *request)
{
	surround(board, request, square_within(request, board->size));
	if (random_between(request->random, 0, 1))
		scatter_knights(board, request, random_window(board, request));
}

// Camps of 8 and 16 knights stand in opposite corners, with the king in the smaller. The best
// square is then in the larger camp, far from both the king and the knights' centre.
void shape_two_camps(Board *board, const Request *request)
{
	const Size camp = {5, 5};
	if (!size_holds(board->size, 2 * camp.cols, 2 * camp.rows)) {
		shape_scattered(board, request);
		return;
	}
	board->king = square_within(request, camp);
	while (board->knight_count < 8)
		add_knight(board, square_within(request, camp));
	board_transform(board, FLIPS_COLUMNS + FLIPS_ROWS);
	while (board->knight_count < 8 + 16)
		add_knight(board, square_within(request, camp));
}

void shape_corner(Board *board, const Request *request)
{
	const Size window = random_window(board, request);
	board->king = square_within(request, window);
	add_knight(board, square_at(0, 0));
	add_knight(board, square_at(min(1, window.cols - 1), min(1, window.rows - 1)));
	scatter_knights(board, request, window);
}

// Places up to `count` knights who can all meet, and the king on a free square if one is left.
static void crowd(Board *board, const Request *request, int count)
{
	Square squares[MAX_SQUARES];
	int total = 0;
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, board->size))
		squares[total++] = square;
	shuffle(squares, total, request->random);
	board->king = square_within(request, board->size);
	const DistanceMap reach = distances_from(request->distances, square_at(0, 0));
	for (int i = 0; i < total; i++)
		if (board->knight_count < count && reach[squares[i]] != UNREACHABLE)
			board->knights[board->knight_count++] = squares[i];
		else
			board->king = squares[i];
}

void shape_lone_king(Board *board, const Request *request)
{
	board->king = square_within(request, board->size);
}

void shape_one_knight(Board *board, const Request *request)
{
	shape_lone_king(board, request);
	while (board->knight_count == 0 && size_area(board->size) > 1)
		add_knight(board, square_within(request, board->size));
}

// The king is in the corner, and knights fill the half of the board that is farthest from him. This
// catches a solver that is exact for a few knights, and guesses for many.
void shape_far_crowd(Board *board, const Request *request)
{
	const int area = size_area(board->size);
	crowd(board, request, area);
	board->king = square_at(0, 0);
	for (int distance = 0; board->knight_count > area / 2; distance++)
		for (int n = board->knight_count - 1; n >= 0 && board->knight_count > area / 2; n--)
			if (rows_plus_columns(board->king, board->knights[n]) == distance)
				board->knights[n] = board->knights[--board->knight_count];
}

void shape_full(Board *board, const Request *request)
{
	crowd(board, request, size_area(board->size) - 1);
}

void shape_overfull(Board *board, const Request *request)
{
	crowd(board, request, size_area(board->size) - !request->king_may_share);
}

void lay_out(Board *board, Size size, Shape *shape, const Request *request)
{
	board->size = size;
	board->king = square_at(0, 0);
	board->knight_count = 0;
	shape(board, request);
	board_transform(board, random_below(request->random, FLIPS_COLUMNS + FLIPS_ROWS + 1));
	shuffle(board->knights, board->knight_count, request->random);
}
