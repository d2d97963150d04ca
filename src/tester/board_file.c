// Passes a file through the filter's reader and parsers, and keeps its boards.
#include "tester/board_file.h"

#include "cli/diag.h"
#include "core/names.h"
#include "parse/usaco.h"
#include "stream/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

enum { BEFORE_KNIGHTS = offsetof(Board, knights) };

typedef struct {
	const char *name;
	bool is_usaco;                                      // The program solves that form of the task.
	enum { FORM_UNKNOWN, FORM_LINES, FORM_USACO } form; // of the file
	Solver *solver;
	BoardFile file;
	size_t length, capacity; // of the packed boards
	BoardBuilder builder;
	Usaco usaco;
	ParseError error;
	char storage[BLOCK_STORAGE];
} Loader;

static size_t packed_size(const Board *board)
{
	return BEFORE_KNIGHTS + (size_t)board->knight_count * sizeof board->knights[0];
}

static void append(Loader *loader, const Board *board)
{
	if (loader->capacity - loader->length < sizeof *board) {
		loader->capacity += loader->capacity / 2 + sizeof *board;
		loader->file.packed = must_have(realloc(loader->file.packed, loader->capacity));
	}
	memcpy(loader->file.packed + loader->length, board, packed_size(board));
	loader->length += packed_size(board);
	loader->file.count++;
}

static void refuse(const Loader *loader, uint64_t line, size_t column, const char *cause)
{
	DIE("%s:%" PRIu64 ":%zu: %s", loader->name, line, column, cause);
}

// Keeps or refuses what a parser made of the board on this line.
static void take_parsed(void *context, Parsed parsed, uint64_t line)
{
	Loader *const loader = context;
	const Board *const board = &loader->builder.board;
	if (parsed == PARSED_ERROR)
		refuse(loader, line, loader->error.column, loader->error.message);
	if (!loader->is_usaco && !size_is_8x8(board->size))
		refuse(loader, line, 1, "without --usaco, a board must be 8x8");
	if (!loader->is_usaco && !is_ioi_board(board))
		refuse(loader, line, 1, "without --usaco, the king cannot start on a knight's square");
	const Solution solution = solver_solve(loader->solver, board);
	if (solution.moves == IMPOSSIBLE)
		DIE("%s:%" PRIu64 ":1: the board is impossible: the knights on %s and %s can never meet",
		    loader->name, line, square_name(board->knights[0]).text,
		    square_name(solution.square).text);
	append(loader, board);
}

// Whether a square or a size comes next, as in the form of one board a line.
static bool starts_board_line(Cursor cursor)
{
	Size size;
	return is_square_start(cursor.at) || line_take_size(&cursor, &size);
}

// Reads a line in the file's form, which its first board decides. A board that states no size is
// parsed as if it stated 8x8, or a message would advise the filter's --size.
static void take_line(Loader *loader, Span line, uint64_t number)
{
	const SizeSpec size_spec = {{8, 8}, SIZED_COLS_FIRST};
	Cursor cursor = cursor_open(line, &loader->error);
	if (cursor_is_done(&cursor))
		return;
	const bool may_be_usaco = loader->is_usaco && !starts_board_line(cursor);
	if (loader->form == FORM_UNKNOWN)
		loader->form = may_be_usaco ? FORM_USACO : FORM_LINES;
	if (loader->form == FORM_USACO)
		usaco_feed(&loader->usaco, line, number, false);
	else if (may_be_usaco && usaco_is_header(line))
		refuse(loader, number, 1,
		       "a USACO board cannot follow boards that are written one to a line");
	else
		take_parsed(loader, line_parse(&loader->builder, size_spec, &cursor, false), number);
}

static void take_file(Loader *loader, int fd)
{
	Reader reader = {.decoder.fd = fd, .read_size = LARGEST_READ};
	Block block;
	for (uint64_t number = 1; reader_next(&reader, loader->storage, &block);) {
		if (block.is_cut) {
			error_line_too_long(&loader->error);
			take_parsed(loader, PARSED_ERROR, number);
		}
		for (; span_length(block.lines) > 0; number++)
			take_line(loader, lines_take(&block.lines), number);
	}
	if (reader.error)
		DIE("cannot read %s: %s", loader->name, strerror(reader.error));
	usaco_finish(&loader->usaco);
	if (loader->file.count == 0)
		DIE("%s holds no board", loader->name);
}

BoardFile board_file_read(const char *path, bool is_usaco, Solver *solver)
{
	const bool is_stdin = strcmp(path, "-") == 0;
	const int fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY);
	if (fd < 0)
		DIE("cannot open %s: %s", path, strerror(errno));
	Loader *const loader = must_have(calloc(1, sizeof *loader));
	loader->name = is_stdin ? "<stdin>" : path;
	loader->is_usaco = is_usaco;
	loader->solver = solver;
	loader->usaco = (Usaco){.builder = &loader->builder,
	                        .error = &loader->error,
	                        .take = take_parsed,
	                        .context = loader};
	take_file(loader, fd);
	const BoardFile file = loader->file;
	free(loader);
	if (!is_stdin)
		close(fd);
	return file;
}

// Copies the board's start, which gives the number of knights, and then as much as they need.
void board_file_next(BoardFile *file, Board *board)
{
	memcpy(board, file->packed + file->offset, BEFORE_KNIGHTS);
	memcpy(board, file->packed + file->offset, packed_size(board));
	file->offset += packed_size(board);
}
