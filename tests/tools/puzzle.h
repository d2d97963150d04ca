// The board as the reference programs see it. They share no code with src/, and trust their
// input to be in canonical form.
#ifndef TOOLS_PUZZLE_H
#define TOOLS_PUZZLE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SQUARES = 26 * 99, NEVER = 1000000 };

// Squares are numbered in the order A1, A2, ..., B1, ...
typedef struct {
	char text[4 * MOST_SQUARES];
	int cols, rows, squares;
	int pieces;
	int start[MOST_SQUARES + 2]; // the king's first
} Puzzle;

static const int king_moves[8][2] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                     {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
static const int knight_moves[8][2] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                       {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

static inline bool puzzle_read(Puzzle *puzzle)
{
	if (!fgets(puzzle->text, sizeof puzzle->text, stdin))
		return false;
	puzzle->text[strcspn(puzzle->text, "\n")] = '\0';
	char *at = puzzle->text;
	puzzle->cols = puzzle->rows = 8;
	if (strchr(at, ':')) {
		puzzle->cols = (int)strtol(at, &at, 10);
		puzzle->rows = (int)strtol(at + 1, &at, 10);
		at++;
	}
	puzzle->squares = puzzle->cols * puzzle->rows;
	for (puzzle->pieces = 0; *at; puzzle->pieces++) {
		const int col = *at - 'A';
		puzzle->start[puzzle->pieces] = col * puzzle->rows + (int)strtol(at + 1, &at, 10) - 1;
	}
	return true;
}

// Where a move leads, or -1 if that is off the board.
static inline int puzzle_move(const Puzzle *puzzle, int square, const int move[2])
{
	const int col = square / puzzle->rows + move[0], row = square % puzzle->rows + move[1];
	const bool is_on_board = col >= 0 && col < puzzle->cols && row >= 0 && row < puzzle->rows;
	return is_on_board ? col * puzzle->rows + row : -1;
}

// The first three fields of camelot --trace.
static inline void puzzle_answer(const Puzzle *puzzle, int moves, int square)
{
	if (moves >= NEVER)
		printf("%s\timpossible\t\n", puzzle->text);
	else
		printf("%s\t%d\t%c%d\n", puzzle->text, moves, 'A' + square / puzzle->rows,
		       1 + square % puzzle->rows);
}

#endif
