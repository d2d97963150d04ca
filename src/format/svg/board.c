// The figure's board: its squares and their labels, the marks and pieces on them, and their costs.
#include "format/notation.h"
#include "format/svg/parts.h"

#include <stdio.h>

enum { DROP = 14 }; // On a map, pieces and marks stand this much lower, to make room for the cost.

// Both pieces stand in a box of 100 by 100.
static const char shapes[] =
	"<defs><g id='king' stroke='" INK "' stroke-width='4' stroke-linejoin='round' fill='" GOLD
	"'>"
	"<path d='M46 5h8v8h8v8h-8v14h-8V21h-8v-8h8z'/>"
	"<path d='M50 47C41 31 15 33 15 52C15 63 26 67 29 76H71C74 67 85 63 85 52C85 33 59 31 50 47z'/>"
	"<path d='M50 29C62 29 60 46 50 66C40 46 38 29 50 29z'/>"
	"<rect x='24' y='76' width='52' height='14' rx='4'/></g>"
	"<g id='knight' stroke='" PAPER "' stroke-width='2.5' stroke-linejoin='round' fill='" INK
	"'>"
	"<path d='M31 78C32 64 48 60 49 47C45 53 40 54 35 56C31 58 29 64 23 64C17 63 12 58 14 53"
	"C20 43 28 30 34 23L34 9L44 17L50 7L55 18C76 25 83 50 79 78z'/>"
	"<rect x='24' y='78' width='60' height='12' rx='4'/>"
	"<path d='M58 27C69 35 73 50 72 69' fill='none' stroke-linecap='round'/>"
	"<circle cx='36' cy='35' r='3.2' fill='" PAPER "' stroke='none'/></g></defs>";

// Returns a cost's shade, from cream for the cheapest square, through green, to blue for the
// dearest. The shades darken steadily, so they also work in grey.
static unsigned shade_of(const Figure *figure, int32_t cost, int32_t highest)
{
	static const int stops[3][3] = {{255, 248, 214}, {176, 215, 196}, {104, 150, 192}};
	if (cost == IMPOSSIBLE)
		return 0xd9d6cf;
	const int32_t least = figure->result->solution.moves;
	const int level = 199 * (cost - least) / max(highest - least, 1), part = level % 100;
	const int *const low = stops[level / 100], *const high = stops[level / 100 + 1];
	unsigned colour = 0;
	for (int i = 0; i < 3; i++)
		colour = colour << 8 | (unsigned)((low[i] * (100 - part) + high[i] * part) / 100);
	return colour;
}

static void draw_shades(const Figure *figure)
{
	const CostMap *const map = figure->result->map;
	const Size size = figure->board->size;
	const int32_t highest = highest_cost(map, size);
	buffer_print(figure->out, "<g stroke='" PAPER "' stroke-width='2'>");
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, size)) {
		const Point centre = centre_of(figure, square);
		buffer_print(figure->out, "<path d='M%d %dh100v100h-100z' fill='#%06x'/>",
		             centre.x - SIDE / 2, centre.y - SIDE / 2,
		             shade_of(figure, map->costs[square], highest));
	}
	buffer_print(figure->out, "</g>");
}

static void draw_chequer(const Figure *figure)
{
	buffer_print(figure->out,
	             "<rect width='%d' height='%d' fill='#f5eedf'/><path fill='#dccaa8' d='",
	             figure->width, figure->height);
	for (Square square = 0; square != NO_SQUARE;
	     square = square_after(square, figure->board->size)) {
		const Point centre = centre_of(figure, square);
		if ((square_col(square) + square_row(square)) % 2 == 0)
			buffer_print(figure->out, "M%d %dh100v100h-100z", centre.x - SIDE / 2,
			             centre.y - SIDE / 2);
	}
	buffer_print(figure->out, "'/>");
}

void draw_goal_mark(Buffer *out, Point centre, int side)
{
	buffer_print(
		out,
		"<rect x='%d' y='%d' width='%d' height='%d' rx='%d' fill='#8fdca4' stroke='" GOAL_INK
		"' stroke-width='%d'/>",
		centre.x - side / 2, centre.y - side / 2, side, side, side / 12, side / 11 + 1);
}

void draw_pickup_mark(Buffer *out, Point centre, int side)
{
	buffer_print(out,
	             "<circle cx='%d' cy='%d' r='%d' fill='#ffe9b0' stroke='" KING_INK
	             "' stroke-width='%d'/>",
	             centre.x, centre.y, side / 2, side / 25 + 2);
}

// Rings two knights who cannot meet.
static void draw_separation(const Figure *figure)
{
	const Square knights[] = {figure->board->knights[0], figure->result->solution.square};
	for (int i = 0; i < 2; i++) {
		const Point centre = centre_of(figure, knights[i]);
		buffer_print(figure->out,
		             "<circle cx='%d' cy='%d' r='46' fill='#ffd9d4' stroke='" KING_INK
		             "' stroke-width='6' stroke-dasharray='15 9.1'/>",
		             centre.x, centre.y);
	}
}

void draw_squares(const Figure *figure)
{
	const Route *const route = figure->result->route;
	if (figure->result->map)
		draw_shades(figure);
	else
		draw_chequer(figure);
	buffer_print(figure->out,
	             "<rect width='%d' height='%d' fill='none' stroke='#7b7160' stroke-width='3'/>",
	             figure->width, figure->height);
	if (!figure->shows_answer)
		return;
	if (!route) {
		draw_separation(figure);
		return;
	}
	draw_goal_mark(figure->out, centre_of(figure, figure->result->solution.square), 94);
	const Point pickup = centre_of(figure, route->ride.pickup);
	const int drop = figure->result->map ? DROP : 0;
	if (route->ride.carrier != NO_CARRIER)
		draw_pickup_mark(figure->out, (Point){pickup.x, pickup.y + drop}, 90 - 3 * drop / 2);
}

static void draw_label(const Figure *figure, Square square, bool is_below, int font,
                       const char *text)
{
	const Point centre = centre_of(figure, square);
	buffer_print(figure->out, "<text x='%d' y='%d'>%s</text>", is_below ? centre.x : -font,
	             is_below ? figure->height + font * 13 / 10 : centre.y + font * 36 / 100, text);
}

void draw_labels(const Figure *figure)
{
	const Size size = figure->board->size;
	const int font = is_large(figure->board) ? 52 : 30;
	buffer_print(figure->out, "<g font-size='%d' text-anchor='middle' fill='#59636e'>", font);
	for (int col = 0; col < size.cols; col++)
		draw_label(figure, square_at(col, 0), !figure->is_sideways, font,
		           (char[]){(char)('A' + col), '\0'});
	for (int row = 0; row < size.rows; row++)
		draw_label(figure, square_at(0, row), figure->is_sideways, font,
		           square_name(square_at(0, row)).text + 1);
	buffer_print(figure->out, "</g>");
}

// Draws a piece. `shift` moves it aside, so that the king and a knight can share a square.
static void draw_piece(const Figure *figure, const char *shape, Square square, int shift,
                       bool is_faint)
{
	const Point centre = centre_of(figure, square);
	const bool has_cost = figure->result->map;
	const int size = (has_cost ? 68 : 84) - (shift ? 14 : 0);
	buffer_print(figure->out, "<use xlink:href='#%s' transform='translate(%d %d)scale(.%d)'%s/>",
	             shape, centre.x - size / 2 + shift, centre.y - size / 2 + (has_cost ? DROP : 0),
	             size, is_faint ? " opacity='.28'" : "");
}

// Draws the pieces. On a crowded board, knights that play no part in the answer are faint.
void draw_pieces(const Figure *figure)
{
	const Board *const board = figure->board;
	const Route *const route = figure->result->route;
	const Square square = figure->result->solution.square;
	int king_shift = 0;
	buffer_add_string(figure->out, shapes);
	for (int n = 0; n < board->knight_count; n++) {
		const bool shares = board->knights[n] == board->king;
		const bool matters =
			route ? n == route->ride.carrier : n == 0 || board->knights[n] == square;
		draw_piece(figure, "knight", board->knights[n], shares ? -17 : 0,
		           figure->shows_answer && is_crowded(board) && !matters);
		king_shift += shares ? 19 : 0;
	}
	draw_piece(figure, "king", board->king, king_shift, false);
}

// Draws each cost on a patch that hides any arrow behind it. The patch has its square's colour, or
// dark green if the cost is the minimum.
void draw_costs(const Figure *figure)
{
	const CostMap *const map = figure->result->map;
	const Size size = figure->board->size;
	const int32_t highest = highest_cost(map, size);
	const int digits = snprintf(NULL, 0, "%d", highest);
	const int font = digits > 4 ? 27 : is_large(figure->board) && digits < 4 ? 38 : 29;
	const int width = digits * font * 64 / 100 + 10;
	buffer_print(figure->out, "<g font-size='%d' text-anchor='middle' fill='" INK "'>", font);
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, size)) {
		const Point centre = centre_of(figure, square), at = {centre.x - 48, centre.y - 48};
		const int32_t cost = map->costs[square];
		const bool is_best = cost == figure->result->solution.moves;
		if (cost == IMPOSSIBLE)
			continue;
		buffer_print(figure->out,
		             "<rect x='%d' y='%d' width='%d' height='%d' rx='6' fill='#%06x'/>", at.x, at.y,
		             width, font + 4, is_best ? 0x0d5c2f : shade_of(figure, cost, highest));
		buffer_print(figure->out, "<text x='%d' y='%d'%s>%d</text>", at.x + width / 2,
		             at.y + font * 86 / 100 + 2, is_best ? " fill='#fff'" : "", cost);
	}
	buffer_print(figure->out, "</g>");
}
