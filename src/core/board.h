// Squares, boards, solutions and routes: the values that every layer passes along.
#ifndef CORE_BOARD_H
#define CORE_BOARD_H

#include "base/numbers.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
	MAX_COLS = 26,
	MAX_ROWS = 99,
	MAX_SQUARES = MAX_COLS * MAX_ROWS,
	LONGEST_PATH = 63, // No knight needs this many jumps to reach a square.
	COL_STRIDE = 256,
	SQUARE_LIMIT = MAX_COLS * COL_STRIDE, // the size of an array indexed by Square
	NO_SQUARE = SQUARE_LIMIT,
};

// A square is its column times COL_STRIDE plus its row, both counted from 0. So squares compare in
// the order A1, A2, ..., B1.
typedef uint16_t Square;
_Static_assert(NO_SQUARE <= UINT16_MAX && (int)MAX_ROWS < COL_STRIDE, "every square must fit");

typedef struct {
	int cols, rows;
} Size;

typedef struct {
	Size size;
	Square king;
	int knight_count;
	Square knights[MAX_SQUARES]; // distinct, in input order
} Board;

typedef enum { MOVER_KING, MOVER_KNIGHT, MOVER_KNIGHT_WITH_KING } Mover;

typedef struct {
	Mover mover;
	Square from, to;
} Move;

enum { IMPOSSIBLE = -1 };

typedef struct {
	int32_t moves; // the minimum, or IMPOSSIBLE
	Square square; // the first optimal one; if IMPOSSIBLE, a knight that the first cannot meet
} Solution;

enum { NO_CARRIER = -1 };

typedef struct {
	int fare;      // the moves that the king adds to the knights' own
	int carrier;   // an index into the board's knights, or NO_CARRIER if he walks all the way
	Square pickup; // where he stops walking
} Ride;

typedef struct {
	Ride ride;
	int move_count;
	int king_steps;
	uint8_t knight_jumps[MAX_SQUARES];      // in input order
	Move moves[MAX_SQUARES * LONGEST_PATH]; // the king's steps, then each knight's jumps
} Route;

static inline Square square_at(int col, int row)
{
	return (Square)(col * COL_STRIDE + row);
}

static inline int square_col(Square square)
{
	return square / COL_STRIDE;
}

static inline int square_row(Square square)
{
	return square % COL_STRIDE;
}

// Returns the next square of a board in that order, or NO_SQUARE after the last.
static inline Square square_after(Square square, Size size)
{
	if (square_row(square) + 1 < size.rows)
		return (Square)(square + 1);
	return square_col(square) + 1 < size.cols ? square_at(square_col(square) + 1, 0) : NO_SQUARE;
}

// Whether the square is on the board. As an unsigned number, a negative one is too large.
static inline bool size_holds(Size size, int col, int row)
{
	return (unsigned)col < (unsigned)size.cols && (unsigned)row < (unsigned)size.rows;
}

static inline bool size_is_valid(Size size)
{
	return size_holds((Size){MAX_COLS, MAX_ROWS}, size.cols - 1, size.rows - 1);
}

static inline bool size_equals(Size a, Size b)
{
	return a.cols == b.cols && a.rows == b.rows;
}

static inline int size_area(Size size)
{
	return size.cols * size.rows;
}

static inline bool size_is_8x8(Size size)
{
	return size.cols == 8 && size.rows == 8;
}

// Whether the IOI's task allows the board: it is 8x8, and not even the king shares a square.
static inline bool is_ioi_board(const Board *board)
{
	if (!size_is_8x8(board->size))
		return false;
	for (int n = 0; n < board->knight_count; n++)
		if (board->knights[n] == board->king)
			return false;
	return true;
}

// Returns the largest size that fits within both.
static inline Size size_min(Size a, Size b)
{
	return (Size){min(a.cols, b.cols), min(a.rows, b.rows)};
}

// Returns the smallest size that holds both.
static inline Size size_max(Size a, Size b)
{
	return (Size){max(a.cols, b.cols), max(a.rows, b.rows)};
}

static inline bool board_is_occupied(const Board *board, Square square)
{
	for (int n = 0; n < board->knight_count; n++)
		if (board->knights[n] == square)
			return true;
	return square == board->king;
}

static inline int king_distance(Square a, Square b)
{
	return max(abs(square_col(a) - square_col(b)), abs(square_row(a) - square_row(b)));
}

static inline int rows_plus_columns(Square a, Square b)
{
	return abs(square_col(a) - square_col(b)) + abs(square_row(a) - square_row(b));
}

#endif
