// The format for people: a diagram, then each piece's route. Colour repeats what the text says.
#include "format/format.h"
#include "format/notation.h"

#include <stdio.h>

enum { SCREEN_WIDTH = 80 };

typedef struct {
	const char *king, *knight, *goal, *faint, *plain;
} Palette;

static const Palette no_colour = {"", "", "", "", ""};
static const Palette colour = {"\033[1;33m", "\033[1;36m", "\033[1;32m", "\033[2m", "\033[0m"};

typedef struct {
	Buffer *out;
	const Palette *palette;
	const Board *board;
	Solution solution;
	const Route *route; // NULL if the board is impossible, or is drawn unsolved
} Picture;

static void paint(const Picture *picture, const char *ink, const char *text)
{
	buffer_print(picture->out, "%s%s%s", ink, text, picture->palette->plain);
}

static bool is_goal(const Picture *picture, int col, int row)
{
	return picture->route && col >= 0 && square_at(col, row) == picture->solution.square;
}

// Draws the space to the left of a column. The gathering square's brackets go in these spaces, so
// that a piece on it still shows.
static void draw_gutter(const Picture *picture, int col, int row)
{
	if (is_goal(picture, col, row) || is_goal(picture, col - 1, row))
		paint(picture, picture->palette->goal, is_goal(picture, col, row) ? "[" : "]");
	else if (col < picture->board->size.cols)
		buffer_print(picture->out, " ");
}

static void draw_symbol(const Picture *picture, char symbol)
{
	const Palette *const palette = picture->palette;
	const char *const ink = symbol == '.'   ? palette->faint
	                        : symbol == 'N' ? palette->knight
	                                        : palette->king;
	paint(picture, ink, (char[]){symbol, '\0'});
}

static void place_symbols(const Picture *picture, char symbols[static SQUARE_LIMIT])
{
	const Board *const board = picture->board;
	memset(symbols, '.', SQUARE_LIMIT);
	if (picture->route && picture->route->ride.carrier != NO_CARRIER)
		symbols[picture->route->ride.pickup] = '+';
	for (int n = 0; n < board->knight_count; n++)
		symbols[board->knights[n]] = 'N';
	symbols[board->king] = symbols[board->king] == 'N' ? '&' : 'K';
}

static void draw_legend(const Picture *picture, const char symbols[static SQUARE_LIMIT], int indent)
{
	const bool shares = symbols[picture->board->king] == '&';
	if (!shares && !memchr(symbols, '+', SQUARE_LIMIT))
		return;
	buffer_print(picture->out, "\n%*s", indent, "");
	draw_symbol(picture, shares ? '&' : '+');
	buffer_print(picture->out, " is %s\n", shares ? "the king and a knight" : "the pick-up");
}

static void draw_diagram(const Picture *picture)
{
	const Size size = picture->board->size;
	const int label_width = size.rows < 10 ? 1 : 2;
	char symbols[SQUARE_LIMIT];
	place_symbols(picture, symbols);
	for (int row = size.rows - 1; row >= 0; row--) {
		buffer_print(picture->out, "%*d ", label_width, row + 1);
		for (int col = 0; col < size.cols; col++) {
			draw_gutter(picture, col, row);
			draw_symbol(picture, symbols[square_at(col, row)]);
		}
		draw_gutter(picture, size.cols, row);
		buffer_print(picture->out, "\n");
	}
	buffer_print(picture->out, "%*s ", label_width, "");
	for (int col = 0; col < size.cols; col++)
		buffer_print(picture->out, " %c", 'A' + col);
	buffer_print(picture->out, "\n");
	draw_legend(picture, symbols, label_width + 2);
	buffer_print(picture->out, "\n");
}

// Adds a word to a route. When the line is full, the route goes on below its own first square.
static void add_word(const Picture *picture, int *column, const char *word)
{
	enum { INDENT = sizeof "knight  1 " - 1 };
	const int width = 1 + (int)strlen(word);
	if (*column + width > SCREEN_WIDTH - INDENT) {
		buffer_print(picture->out, "\n%*s", INDENT, "");
		*column = 0;
	}
	buffer_print(picture->out, " %s", word);
	*column += width;
}

static void draw_path(const Picture *picture, Square start, const Move *moves, int count,
                      const char *remark)
{
	int column = 0;
	buffer_print(picture->out, "%3d ", count);
	add_word(picture, &column, square_name(start).text);
	for (int i = 0; i < count; i++)
		add_word(picture, &column, square_name(moves[i].to).text);
	if (remark)
		add_word(picture, &column, remark);
	buffer_print(picture->out, "\n");
}

static void draw_routes(const Picture *picture)
{
	const Route *const route = picture->route;
	const Text remark =
		text_of(" (carries the king from %s)", square_name(route->ride.pickup).text);

	paint(picture, picture->palette->king, "king  ");
	draw_path(picture, picture->board->king, route->moves, route->king_steps, NULL);
	const Move *moves = route->moves + route->king_steps;
	for (int n = 0; n < picture->board->knight_count; n++) {
		paint(picture, picture->palette->knight, "knight");
		draw_path(picture, picture->board->knights[n], moves, route->knight_jumps[n],
		          n == route->ride.carrier ? remark.text : NULL);
		moves += route->knight_jumps[n];
	}
}

// Draws a cost, right-aligned in `digits`, with room for a bracket on either side.
static void draw_cost(const Picture *picture, int32_t cost, int digits, bool is_last)
{
	const Palette *const palette = picture->palette;
	if (cost == picture->solution.moves)
		buffer_print(picture->out, "%s[%*d]%s", palette->goal, digits, cost, palette->plain);
	else if (cost == IMPOSSIBLE)
		buffer_print(picture->out, " %*s%s", digits, "-", is_last ? "" : " ");
	else
		buffer_print(picture->out, " %*d%s", digits, cost, is_last ? "" : " ");
}

static void draw_panel(const Picture *picture, const CostMap *map, int first, int end, int digits)
{
	const int rows = picture->board->size.rows, label_width = rows < 10 ? 1 : 2;
	for (int row = rows - 1; row >= 0; row--) {
		buffer_print(picture->out, "\n%*d ", label_width, row + 1);
		for (int col = first; col < end; col++)
			draw_cost(picture, map->costs[square_at(col, row)], digits, col == end - 1);
	}
	buffer_print(picture->out, "\n%*s", label_width, "");
	for (int col = first; col < end; col++)
		buffer_print(picture->out, "%*c", digits + 2, 'A' + col);
	buffer_print(picture->out, "\n");
}

// Draws the grid of costs, cut into even panels if it is wider than the screen.
static void draw_map(const Picture *picture, const CostMap *map)
{
	const Size size = picture->board->size;
	const int digits = snprintf(NULL, 0, "%d", highest_cost(map, size));
	const int fit = (SCREEN_WIDTH - (int)strlen("99 ")) / (digits + 2);
	const int panels = (size.cols + fit - 1) / fit, width = (size.cols + panels - 1) / panels;
	buffer_print(picture->out,
	             "\nThe moves to gather on each square, with the fewest in brackets:\n");
	for (int first = 0; first < size.cols; first += width)
		draw_panel(picture, map, first, min(first + width, size.cols), digits);
	buffer_print(
		picture->out, "\n%s\n",
		describe_saving(picture->solution.moves, cost_without_ride(map, picture->board)).text);
}

static Picture picture_of(Buffer *out, const Result *result)
{
	const Palette *const palette = result->has_colour ? &colour : &no_colour;
	return (Picture){out, palette, result->board, result->solution, result->route};
}

void draw_solution(Buffer *out, const Result *result)
{
	const Picture picture = picture_of(out, result);
	draw_diagram(&picture);
	if (picture.route)
		draw_routes(&picture);
	else
		buffer_print(out, "The knights on %s and %s can never meet: no jumps join their squares.\n",
		             square_name(picture.board->knights[0]).text,
		             square_name(picture.solution.square).text);
	if (result->map)
		draw_map(&picture, result->map);
	buffer_print(out, "\n");
}

static void write_solved(Buffer *out, const Result *result)
{
	const Solution solution = result->solution;
	add_short_board(out, result->board);
	if (result->route)
		buffer_print(out, ": %d move%s, gathering on %s\n\n", solution.moves,
		             plural(solution.moves), square_name(solution.square).text);
	else
		buffer_print(out, ": impossible\n\n");
	draw_solution(out, result);
}

static void write_unsolved(Buffer *out, const Result *result)
{
	const Picture picture = picture_of(out, result);
	add_short_board(out, result->board);
	buffer_print(out, "\n\n");
	draw_diagram(&picture);
}

const Format format_picture = {
	.write = write_solved, .error_text = "error\n\n", .needs_route = true, .growth = 60};
const Format format_unsolved_picture = {.write = write_unsolved, .growth = 30};
