// The SVG format: a whole document on one line, with a caption above the board and a key below.
#include "format/notation.h"
#include "format/svg/parts.h"

// The text is laid out for an 8x8 board, and grows with a larger one.
enum { TEXT_WIDTH = 8 * SIDE, CAPTION_HEIGHT = 130, LINE_HEIGHT = 42, MARGIN = 70 };

typedef struct {
	int zoom; // in hundredths
	int left, top, width, height;
	int text_left, key_top;
} Page;

static bool has_mover(const Route *route, Mover mover)
{
	for (int i = 0; i < route->move_count; i++)
		if (route->moves[i].mover == mover)
			return true;
	return false;
}

// Counts the most lines that the key can need, so that the unsolved figure has the same page.
static int count_key_lines(const Figure *figure)
{
	return 2 + is_crowded(figure->board) + (figure->result->map ? 2 : 0);
}

static Page lay_out_page(const Figure *figure)
{
	const int beyond_8x8 = max(max(figure->width, figure->height) - TEXT_WIDTH, 0);
	Page page = {.zoom = min(100 + beyond_8x8 / 26, 320)};
	const int width = max(figure->width, TEXT_WIDTH * page.zoom / 100);
	const int margin = MARGIN * (page.zoom + 100) / 200 + (is_large(figure->board) ? 30 : 0);
	const int key_height = (count_key_lines(figure) * LINE_HEIGHT + 20) * page.zoom / 100;
	page.text_left = (figure->width - width) / 2;
	page.key_top = figure->height + margin;
	page.left = page.text_left - margin;
	page.top = -CAPTION_HEIGHT * page.zoom / 100;
	page.width = width + 2 * margin;
	page.height = page.key_top + key_height - page.top;
	return page;
}

static void add_headline(const Figure *figure)
{
	const Solution solution = figure->result->solution;
	const int knights = figure->board->knight_count;
	if (!figure->shows_answer)
		buffer_print(figure->out, "A king and %d knight%s", knights, plural(knights));
	else if (solution.moves == IMPOSSIBLE)
		buffer_print(figure->out, "Impossible");
	else
		buffer_print(figure->out, "%d move%s, gathering on %s", solution.moves,
		             plural(solution.moves), square_name(solution.square).text);
}

// Writes the header, the title and a background, which lets the figure be read on a page of any
// colour. Its default size is at most 1600 pixels each way.
static void start_document(const Figure *figure, Page page)
{
	Buffer *const out = figure->out;
	const int percent = min(60, 160000 / max(page.width, page.height));
	buffer_print(
		out,
		"<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
		"width='%d' height='%d' viewBox='%d %d %d %d' role='img' "
		"font-family='Helvetica,Arial,sans-serif' stroke-linecap='round'><title>",
		page.width * percent / 100, page.height * percent / 100, page.left, page.top, page.width,
		page.height);
	add_short_board(figure->out, figure->board);
	buffer_print(out, ": ");
	add_headline(figure);
	buffer_print(out,
	             "</title><rect x='%d' y='%d' width='%d' height='%d' rx='%d' fill='" PAPER "'/>",
	             page.left, page.top, page.width, page.height, page.zoom / 5);
}

static void start_text(Buffer *out, Page page, int top)
{
	buffer_print(out,
	             "<g transform='translate(%d %d)scale(%d.%02d)' font-size='26' fill='" INK "'>",
	             page.text_left, top, page.zoom / 100, page.zoom % 100);
}

static void draw_caption(const Figure *figure, Page page)
{
	start_text(figure->out, page, page.top);
	buffer_print(figure->out, "<text y='66' font-size='42' font-weight='bold'>");
	add_headline(figure);
	buffer_print(figure->out, "</text><text y='106' fill='#59636e'>");
	add_short_board(figure->out, figure->board);
	buffer_print(figure->out, "</text></g>");
}

static void draw_words(Buffer *out, int x, int line, const char *words)
{
	buffer_print(out, "<text x='%d' y='%d'>%s</text>", x, line * LINE_HEIGHT + 30, words);
}

// Returns the next free line.
static int explain_arrows(const Figure *figure, int line)
{
	static const struct {
		Mover mover;
		const char *words;
	} keys[] = {{MOVER_KNIGHT, "knight jumps"},
	            {MOVER_KING, "king walks"},
	            {MOVER_KNIGHT_WITH_KING, "king rides"}};
	const int y = line * LINE_HEIGHT + 21;
	int x = 0;
	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (has_mover(figure->result->route, keys[i].mover)) {
			draw_arrow(figure->out,
			           (Arrow){keys[i].mover, 0, {x + 6, y}, {x + 30, y}, {x + 72, y}, false});
			draw_words(figure->out, x + 84, line, keys[i].words);
			x += 285;
		}
	return line + (x > 0);
}

static void explain_solution(const Figure *figure)
{
	Buffer *const out = figure->out;
	const Result *const result = figure->result;
	int line = explain_arrows(figure, 0);
	draw_goal_mark(out, (Point){38, line * LINE_HEIGHT + 21}, 28);
	draw_words(out, 84, line, "all gather");
	if (result->route->ride.carrier != NO_CARRIER) {
		draw_pickup_mark(out, (Point){285 + 38, line * LINE_HEIGHT + 21}, 28);
		draw_words(out, 285 + 84, line, "pick-up");
	}
	line++;
	if (is_crowded(figure->board)) {
		draw_words(out, 0, line, "Only the routes of the king and his carrier are drawn.");
		line++;
	}
	if (result->map) {
		const int32_t without_ride = cost_without_ride(result->map, figure->board);
		draw_words(out, 0, line, "Squares show the moves to gather there; the fewest are boxed.");
		draw_words(out, 0, line + 1, describe_saving(result->solution.moves, without_ride).text);
	}
}

static void draw_key(const Figure *figure, Page page)
{
	start_text(figure->out, page, page.key_top);
	if (figure->result->route)
		explain_solution(figure);
	else
		buffer_print(figure->out, "<text y='30'>The knights on %s and %s can never meet.</text>",
		             square_name(figure->board->knights[0]).text,
		             square_name(figure->result->solution.square).text);
	buffer_print(figure->out, "</g>");
}

static void draw_figure(Buffer *out, const Result *result, bool shows_answer)
{
	const Size size = result->board->size;
	const bool is_sideways = size.rows > 12 && size.rows > 2 * size.cols;
	const Figure figure = {
		.out = out,
		.result = result,
		.board = result->board,
		.shows_answer = shows_answer,
		.is_sideways = is_sideways,
		.width = SIDE * (is_sideways ? size.rows : size.cols),
		.height = SIDE * (is_sideways ? size.cols : size.rows),
	};
	const Page page = lay_out_page(&figure);
	start_document(&figure, page);
	draw_caption(&figure, page);
	draw_squares(&figure);
	draw_labels(&figure);
	draw_pieces(&figure);
	if (result->route)
		draw_routes(&figure);
	if (result->map)
		draw_costs(&figure);
	if (shows_answer)
		draw_key(&figure, page);
	buffer_print(out, "</svg>\n");
}

static void write_solved(Buffer *out, const Result *result)
{
	draw_figure(out, result, true);
}

static void write_unsolved(Buffer *out, const Result *result)
{
	draw_figure(out, &(Result){.board = result->board}, false);
}

const Format format_svg = {
	.write = write_solved, .error_text = "error\n", .needs_route = true, .growth = 600};
const Format format_unsolved_svg = {.write = write_unsolved, .growth = 400};
