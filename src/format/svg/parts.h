// The parts of an SVG figure, with their geometry and colours. board.c and arrows.c each draw some,
// and call no other file of this directory. figure.c puts them on a page.
#ifndef FORMAT_SVG_PARTS_H
#define FORMAT_SVG_PARTS_H

#include "format/format.h"

enum {
	SIDE = 100,       // of a square, in the figure's units
	MOST_ROUTES = 10, // With more knights than this, only the carrier's route is drawn.
};

#define INK "#1f2933"
#define PAPER "#fdfcf8"
#define GOAL_INK "#12753c"
#define KING_INK "#a8231b"
#define GOLD "#ffd45e"

typedef struct {
	int x, y;
} Point;

// The board's top left corner is the origin.
typedef struct {
	Buffer *out;
	const Result *result;
	const Board *board;
	bool shows_answer; // Without it, only the result's board is used.
	bool is_sideways;  // Rows run from left to right, so that a tall board fits a slide.
	int width, height;
} Figure;

typedef struct {
	Mover mover;
	int knight; // His place among the knights that are drawn decides the colour.
	Point from, bend, to;
	bool is_bold;
} Arrow;

static inline Point centre_of(const Figure *figure, Square square)
{
	const int col = square_col(square) * SIDE + SIDE / 2,
			  row = square_row(square) * SIDE + SIDE / 2;
	return figure->is_sideways ? (Point){row, col} : (Point){col, figure->height - row};
}

// A large board is shown smaller, so its lines and letters are made bolder.
static inline bool is_large(const Board *board)
{
	return max(board->size.cols, board->size.rows) > 12;
}

static inline bool is_crowded(const Board *board)
{
	return board->knight_count > MOST_ROUTES;
}

// board.c
void draw_squares(const Figure *figure);
void draw_labels(const Figure *figure);
void draw_pieces(const Figure *figure);
void draw_costs(const Figure *figure);
void draw_goal_mark(Buffer *out, Point centre, int side);
void draw_pickup_mark(Buffer *out, Point centre, int side);

// arrows.c
void draw_routes(const Figure *figure);
void draw_arrow(Buffer *out, Arrow arrow);

#endif
