// Passes a file through the filter's reader and parsers, and keeps its boards.
#include "tester/board_file.h"

#include "cli/diag.h"
#include "core/names.h"
#include "parse/usaco.h"
#include "stream/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { BEFORE_KNIGHTS = offsetof(Board, knights) };

typedef struct {
	const char *name;
	bool is_usaco;
	Solver *solver;
	FILE *packed;
	uint64_t count, line, header_line;
	BoardBuilder builder;
	Usaco usaco;
	ParseError error;
	char storage[BLOCK_STORAGE];
} Loader;

static size_t packed_size(const Board *board)
{
	return BEFORE_KNIGHTS + (size_t)board->knight_count * sizeof board->knights[0];
}

static void refuse(const Loader *loader, uint64_t line, size_t column, const char *cause)
{
	DIE("%s:%" PRIu64 ":%zu: %s", loader->name, line, column, cause);
}

// Deals with what a parser made of the board that starts on this line.
static void take_parsed(Loader *loader, Parsed parsed, uint64_t line)
{
	const Board *const board = &loader->builder.board;
	if (parsed == PARSED_NOTHING)
		return;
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
	fwrite(board, packed_size(board), 1, loader->packed);
	loader->count++;
}

static void finish_usaco_board(Loader *loader)
{
	const Parsed parsed = usaco_finish(&loader->usaco, &loader->builder, &loader->error);
	take_parsed(loader, parsed, loader->header_line);
}

static void take_usaco_line(Loader *loader, Span line)
{
	if (usaco_is_header(line)) {
		finish_usaco_board(loader);
		loader->header_line = loader->line;
	}
	if (!usaco_feed(&loader->usaco, &loader->builder, line, false, &loader->error))
		take_parsed(loader, PARSED_ERROR, loader->line);
}

// The size is given as a stated one, or a message would advise the filter's --size.
static void take_board_line(Loader *loader, Span line)
{
	const SizeSpec size_spec = {{8, 8}, SIZED_COLS_FIRST};
	Cursor cursor = cursor_open(line, &loader->error);
	take_parsed(loader, line_parse(&loader->builder, size_spec, &cursor, false), loader->line);
}

static void take_file(Loader *loader, int fd)
{
	Reader reader = {.decoder.fd = fd, .read_size = LARGEST_READ};
	Block block;
	while (reader_next(&reader, loader->storage, &block)) {
		if (block.is_cut) {
			error_line_too_long(&loader->error);
			take_parsed(loader, PARSED_ERROR, loader->line + 1);
		}
		while (span_length(block.lines) > 0) {
			loader->line++;
			const Span line = lines_take(&block.lines);
			if (loader->is_usaco)
				take_usaco_line(loader, line);
			else
				take_board_line(loader, line);
		}
	}
	if (reader.error)
		DIE("cannot read %s: %s", loader->name, strerror(reader.error));
	finish_usaco_board(loader);
	if (loader->count == 0)
		DIE("%s holds no board", loader->name);
}

BoardFile board_file_read(const char *path, bool is_usaco, Solver *solver)
{
	const bool is_stdin = strcmp(path, "-") == 0;
	int fd = STDIN_FILENO;
	if (!is_stdin)
		fd = open(path, O_RDONLY);
	if (fd < 0)
		DIE("cannot open %s: %s", path, strerror(errno));
	BoardFile file = {0};
	size_t size;
	Loader *const loader = calloc(1, sizeof *loader);
	FILE *const packed = open_memstream(&file.packed, &size);
	if (!loader || !packed)
		DIE("%s", strerror(ENOMEM));
	loader->name = is_stdin ? "<stdin>" : path;
	loader->is_usaco = is_usaco;
	loader->solver = solver;
	loader->packed = packed;
	take_file(loader, fd);
	if (ferror(packed) || fclose(packed) != 0)
		DIE("%s", strerror(ENOMEM));
	file.count = loader->count;
	free(loader);
	if (!is_stdin)
		close(fd);
	return file;
}

void board_file_free(BoardFile *file)
{
	free(file->packed);
}

// The first copy gives the number of knights, and so the length of the second.
void board_file_next(BoardFile *file, Board *board)
{
	memcpy(board, file->packed + file->offset, BEFORE_KNIGHTS);
	memcpy(board, file->packed + file->offset, packed_size(board));
	file->offset += packed_size(board);
}
