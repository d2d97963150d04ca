// Plays the game move by move, breadth first, so it rests on no formula. For few pieces only.
#include "puzzle.h"

enum { MOST_PIECES = 6, KING = 0 };

typedef struct {
	int carrier; // the knight that the king rides, or KING while he walks
	int at[MOST_PIECES];
} Position;

typedef struct {
	const Puzzle *puzzle;
	bool *is_seen;
	Position *queue;
	size_t queued;
} Search;

static void visit(Search *search, Position position)
{
	size_t number = (size_t)position.carrier;
	for (int piece = 0; piece < search->puzzle->pieces; piece++)
		number = number * (size_t)search->puzzle->squares + (size_t)position.at[piece];
	if (!search->is_seen[number])
		search->queue[search->queued++] = position;
	search->is_seen[number] = true;
}

static void try_move(Search *search, Position position, int piece, int direction)
{
	const int from = position.at[piece];
	const int to = puzzle_move(search->puzzle, from,
	                           piece == KING ? king_moves[direction] : knight_moves[direction]);
	const bool walks = position.carrier == KING;
	if (to < 0 || (piece == KING && !walks))
		return;
	const bool takes_king = walks ? position.at[KING] == from : position.carrier == piece;
	position.at[piece] = to;
	if (walks || !takes_king)
		visit(search, position);
	if (takes_king) {
		position.at[KING] = to;
		position.carrier = piece;
		visit(search, position);
	}
}

// The square that all pieces share, or NEVER.
static int gathering(const Puzzle *puzzle, Position position)
{
	for (int piece = 1; piece < puzzle->pieces; piece++)
		if (position.at[piece] != position.at[KING])
			return NEVER;
	return position.at[KING];
}

static void play(Search *search)
{
	const Puzzle *const puzzle = search->puzzle;
	size_t done = 0;
	for (int moves = 0; done < search->queued; moves++) {
		int first = NEVER;
		for (const size_t level_end = search->queued; done < level_end; done++) {
			const int square = gathering(puzzle, search->queue[done]);
			first = square < first ? square : first;
			for (int move = 0; move < 8 * puzzle->pieces; move++)
				try_move(search, search->queue[done], move / 8, move % 8);
		}
		if (first != NEVER) {
			puzzle_answer(puzzle, moves, first);
			return;
		}
	}
	puzzle_answer(puzzle, NEVER, 0);
}

int main(void)
{
	static Puzzle puzzle;
	while (puzzle_read(&puzzle)) {
		if (puzzle.pieces < 1 || puzzle.pieces > MOST_PIECES)
			abort();
		Position start = {.carrier = KING};
		size_t positions = (size_t)puzzle.pieces;
		for (int piece = 0; piece < puzzle.pieces; piece++) {
			start.at[piece] = puzzle.start[piece];
			positions *= (size_t)puzzle.squares;
		}
		Search search = {&puzzle, calloc(positions, sizeof(bool)),
		                 calloc(positions, sizeof(Position)), 0};
		if (!search.is_seen || !search.queue)
			abort();
		visit(&search, start);
		play(&search);
		free(search.is_seen);
		free(search.queue);
	}
	return 0;
}
