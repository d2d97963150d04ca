// The figure's routes, as one arrow for each move.
#include "format/svg/parts.h"

enum {
	HEAD = 22,      // the length of an arrow's head
	CLEARANCE = 30, // An arrow stops this far from the centre of a square with a piece on it,
	GAP = 5,        // and this far from the centre of an empty one.
	LANE = 19,      // Arrows that join the same two squares are this far apart in the middle.
	MOST_ARROWS = MAX_ROWS + (MOST_ROUTES + 1) * LONGEST_PATH,
};

static const char *const knight_inks[] = {"#1d4f91", "#6b3fa0", "#0b6e75", "#59491f", "#3d4650"};

// Returns the point that lies `ahead` of `at` and `aside` to its right, for someone who faces in
// the direction from `from` to `to`.
static Point offset(Point at, Point from, Point to, int ahead, int aside)
{
	const int dx = to.x - from.x, dy = to.y - from.y;
	int length = 1;
	while (length * length < dx * dx + dy * dy) // This finds the root without the maths library.
		length++;
	return (Point){at.x + (ahead * dx - aside * dy) / length,
	               at.y + (ahead * dy + aside * dx) / length};
}

static int scaled(Arrow arrow, int length)
{
	return arrow.is_bold ? length * 8 / 5 : length;
}

static void draw_shaft(Buffer *out, Arrow arrow, const char *ink, int width, const char *more)
{
	const Point end = offset(arrow.to, arrow.bend, arrow.to, scaled(arrow, 4 - HEAD), 0);
	buffer_print(out, "<path d='M%d %dQ%d %d %d %d' fill='none' stroke='%s' stroke-width='%d'%s/>",
	             arrow.from.x, arrow.from.y, arrow.bend.x, arrow.bend.y, end.x, end.y, ink,
	             scaled(arrow, width), more);
}

static void draw_head(Buffer *out, Arrow arrow, const char *ink, int half_width)
{
	const Point left = offset(arrow.to, arrow.bend, arrow.to, scaled(arrow, -HEAD - 2),
	                          scaled(arrow, -half_width));
	const Point right =
		offset(arrow.to, arrow.bend, arrow.to, scaled(arrow, -HEAD - 2), scaled(arrow, half_width));
	buffer_print(out,
	             "<path d='M%d %dL%d %d %d %dz' fill='%s' stroke='" PAPER "' stroke-width='1.5'/>",
	             arrow.to.x, arrow.to.y, left.x, left.y, right.x, right.y, ink);
}

// Draws an arrow with a pale outline, which sets it off from those that it crosses. The kinds
// differ in more than colour: a jump is a plain line, a step is dotted, and a ride is a double
// line.
void draw_arrow(Buffer *out, Arrow arrow)
{
	const char *const ink = arrow.mover == MOVER_KNIGHT
	                            ? knight_inks[(size_t)arrow.knight % COUNT_OF(knight_inks)]
	                            : KING_INK;
	const int width = arrow.mover == MOVER_KNIGHT_WITH_KING ? 15
	                  : arrow.mover == MOVER_KING           ? 9
	                                                        : 6;
	const char *const dots =
		arrow.is_bold ? " stroke-dasharray='.1 21'" : " stroke-dasharray='.1 14'";
	draw_shaft(out, arrow, PAPER, width + 6, "");
	draw_shaft(out, arrow, ink, width, arrow.mover == MOVER_KING ? dots : "");
	if (arrow.mover == MOVER_KNIGHT_WITH_KING)
		draw_shaft(out, arrow, GOLD, 6, "");
	draw_head(out, arrow, ink, arrow.mover == MOVER_KNIGHT_WITH_KING ? 18 : 13);
}

static int clearance_at(const Figure *figure, Square square)
{
	const Board *const board = figure->board;
	int pieces = square == board->king;
	for (int n = 0; n < board->knight_count; n++)
		pieces += board->knights[n] == square;
	if (pieces > 0)
		return pieces == 1 ? CLEARANCE : CLEARANCE + 14;
	return square == figure->result->solution.square ? 20 : GAP;
}

typedef struct {
	int count;
	Move moves[MOST_ARROWS];
} Drawn;

// Returns a move's lane: 0, 1, -1, 2, and so on for moves between the same two squares. A lane is
// measured to the right of its arrow, so its sign is turned for a move in the other direction.
static int take_lane(Drawn *drawn, Move move)
{
	int earlier = 0;
	for (const Move *other = drawn->moves; other < drawn->moves + drawn->count; other++)
		earlier += (other->from == move.from && other->to == move.to) ||
		           (other->from == move.to && other->to == move.from);
	drawn->moves[drawn->count++] = move;
	const int lane = earlier % 2 ? (earlier + 1) / 2 : -earlier / 2;
	return move.from < move.to ? lane : -lane;
}

static void draw_moves(const Figure *figure, Drawn *drawn, const Move *moves, int count, int knight)
{
	for (const Move *move = moves; move < moves + count; move++) {
		const Point from = centre_of(figure, move->from), to = centre_of(figure, move->to);
		const int aside = LANE * take_lane(drawn, *move);
		const Point start = offset(from, from, to, clearance_at(figure, move->from), aside * 2 / 3);
		const Point end = offset(to, from, to, -clearance_at(figure, move->to), aside * 2 / 3);
		const Point middle = {(start.x + end.x) / 2, (start.y + end.y) / 2};
		const Point bend = offset(middle, from, to, 0, aside);
		draw_arrow(figure->out,
		           (Arrow){move->mover, knight, start, bend, end, is_large(figure->board)});
	}
}

// Draws the other knights, then the carrier, and then the king, whose arrows thus lie on top.
void draw_routes(const Figure *figure)
{
	const Route *const route = figure->result->route;
	const Move *moves = route->moves + route->king_steps, *carriers = moves;
	int carriers_count = 0, colours = 0;
	Drawn drawn = {0};
	for (int n = 0; n < figure->board->knight_count; n++) {
		if (n == route->ride.carrier) {
			carriers = moves;
			carriers_count = route->knight_jumps[n];
		} else if (!is_crowded(figure->board)) {
			draw_moves(figure, &drawn, moves, route->knight_jumps[n], colours);
			colours++;
		}
		moves += route->knight_jumps[n];
	}
	draw_moves(figure, &drawn, carriers, carriers_count, colours);
	draw_moves(figure, &drawn, route->moves, route->king_steps, 0);
}
