// The format for people: a diagram, then each piece's route. Colour repeats what the text says.
#include "format/format.h"
#include "format/notation.h"

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_TITLE = 44, SCREEN_WIDTH = 80 };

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
	const Route *route; // NULL if the board is impossible
} Canvas;

PRINTF_LIKE(2, 3) static void print(const Canvas *canvas, const char *format, ...)
{
	char *const at = buffer_reserve(canvas->out, LINE_ROOM);
	va_list arguments;
	va_start(arguments, format);
	buffer_commit(canvas->out, at + vsnprintf(at, LINE_ROOM, format, arguments));
	va_end(arguments);
}

static void paint(const Canvas *canvas, const char *ink, const char *text)
{
	print(canvas, "%s%s%s", ink, text, canvas->palette->plain);
}

static void draw_title(const Canvas *canvas)
{
	char *const start = buffer_reserve(canvas->out, BOARD_ROOM);
	char *end = put_board(start, canvas->board);
	if (end - start > LONGEST_TITLE) {
		for (end = start + LONGEST_TITLE - 3; is_digit(*end);)
			end--;
		end = put_string(end, "...");
	}
	buffer_commit(canvas->out, end);
	if (canvas->route)
		print(canvas, ": %d move%s, gathering on %s\n\n", canvas->solution.moves,
		      plural(canvas->solution.moves), square_name(canvas->solution.square).text);
	else
		print(canvas, ": impossible\n\n");
}

static bool is_goal(const Canvas *canvas, int col, int row)
{
	return canvas->route && col >= 0 && square_at(col, row) == canvas->solution.square;
}

// The space left of a column, or a bracket of the gathering square: they hide nothing on it.
static void draw_gutter(const Canvas *canvas, int col, int row)
{
	if (is_goal(canvas, col, row) || is_goal(canvas, col - 1, row))
		paint(canvas, canvas->palette->goal, is_goal(canvas, col, row) ? "[" : "]");
	else if (col < canvas->board->size.cols)
		print(canvas, " ");
}

static void draw_symbol(const Canvas *canvas, char symbol)
{
	const Palette *const palette = canvas->palette;
	const char *const ink = symbol == '.'   ? palette->faint
	                        : symbol == 'N' ? palette->knight
	                                        : palette->king;
	paint(canvas, ink, (char[]){symbol, '\0'});
}

static void place_symbols(const Canvas *canvas, char symbols[static SQUARE_LIMIT])
{
	const Board *const board = canvas->board;
	memset(symbols, '.', SQUARE_LIMIT);
	if (canvas->route && canvas->route->ride.carrier != NO_CARRIER)
		symbols[canvas->route->ride.pickup] = '+';
	for (int n = 0; n < board->knight_count; n++)
		symbols[board->knights[n]] = 'N';
	symbols[board->king] = symbols[board->king] == 'N' ? '&' : 'K';
}

static void draw_legend(const Canvas *canvas, const char symbols[static SQUARE_LIMIT], int indent)
{
	const bool shares = symbols[canvas->board->king] == '&';
	if (!shares && !memchr(symbols, '+', SQUARE_LIMIT))
		return;
	print(canvas, "\n%*s", indent, "");
	draw_symbol(canvas, shares ? '&' : '+');
	print(canvas, " is %s\n", shares ? "the king and a knight" : "the pick-up");
}

static void draw_diagram(const Canvas *canvas)
{
	const Size size = canvas->board->size;
	const int label_width = size.rows < 10 ? 1 : 2;
	char symbols[SQUARE_LIMIT];
	place_symbols(canvas, symbols);
	for (int row = size.rows - 1; row >= 0; row--) {
		print(canvas, "%*d ", label_width, row + 1);
		for (int col = 0; col < size.cols; col++) {
			draw_gutter(canvas, col, row);
			draw_symbol(canvas, symbols[square_at(col, row)]);
		}
		draw_gutter(canvas, size.cols, row);
		print(canvas, "\n");
	}
	print(canvas, "%*s ", label_width, "");
	for (int col = 0; col < size.cols; col++)
		print(canvas, " %c", 'A' + col);
	print(canvas, "\n");
	draw_legend(canvas, symbols, label_width + 2);
	print(canvas, "\n");
}

// Adds to a route's line, and carries it over under its first square when the screen is full.
static void add_word(const Canvas *canvas, int *column, const char *word)
{
	enum { INDENT = sizeof "knight  1 " - 1 };
	const int width = 1 + (int)strlen(word);
	if (*column + width > SCREEN_WIDTH - INDENT) {
		print(canvas, "\n%*s", INDENT, "");
		*column = 0;
	}
	print(canvas, " %s", word);
	*column += width;
}

static void draw_path(const Canvas *canvas, Square start, const Move *moves, int count,
                      const char *remark)
{
	int column = 0;
	print(canvas, "%3d ", count);
	add_word(canvas, &column, square_name(start).text);
	for (int i = 0; i < count; i++)
		add_word(canvas, &column, square_name(moves[i].to).text);
	if (remark)
		add_word(canvas, &column, remark);
	print(canvas, "\n");
}

static void draw_routes(const Canvas *canvas)
{
	const Route *const route = canvas->route;
	char remark[LINE_ROOM];
	snprintf(remark, sizeof remark, " (carries the king from %s)",
	         square_name(route->ride.pickup).text);

	paint(canvas, canvas->palette->king, "king  ");
	draw_path(canvas, canvas->board->king, route->moves, route->king_steps, NULL);
	const Move *moves = route->moves + route->king_steps;
	for (int n = 0; n < canvas->board->knight_count; moves += route->knight_jumps[n++]) {
		paint(canvas, canvas->palette->knight, "knight");
		draw_path(canvas, canvas->board->knights[n], moves, route->knight_jumps[n],
		          n == route->ride.carrier ? remark : NULL);
	}
}

static void draw(Buffer *out, const Result *result, const Palette *palette)
{
	const Canvas canvas = {out, palette, result->board, result->solution, result->route};
	draw_title(&canvas);
	draw_diagram(&canvas);
	if (canvas.route)
		draw_routes(&canvas);
	else
		print(&canvas, "The knights on %s and %s can never meet: no jumps join their squares.\n",
		      square_name(canvas.board->knights[0]).text, square_name(canvas.solution.square).text);
	print(&canvas, "\n");
}

static void write_picture(Buffer *out, const Result *result)
{
	draw(out, result, &no_colour);
}

static void write_colour_picture(Buffer *out, const Result *result)
{
	draw(out, result, &colour);
}

const Format format_picture = {
	.needs = NEEDS_ROUTE, .growth = 60, .write = write_picture, .error_text = "error\n\n"};
const Format format_colour_picture = {
	.needs = NEEDS_ROUTE, .growth = 120, .write = write_colour_picture, .error_text = "error\n\n"};
