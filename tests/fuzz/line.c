// The line parser, and the scanners, which may take only what it reads the same way.
#include "fuzz.h"
#include "parse/scan.h"

static void check_scanner(Kernel kernel, Span lines, const char *next, const Board *board)
{
	Batch batch;
	scan(kernel, &lines, false, &batch);
	if (batch.count == 0)
		return;
	assert(board && size_is_8x8(board->size));
	if (batch.count == 1)
		assert(lines.start == next);
	else // the second line's squares come after its prefix, if it has one
		assert(batch.lines[1].start == next + (*next == '8' ? 4 : 0));
	const PackedBoard packed = pack_board(board);
	assert(batch.boards[0].king == packed.king && batch.boards[0].knights == packed.knights);
}

static void work(Span lines)
{
	static BoardBuilder builder;
	while (span_length(lines) > 0) {
		const Span rest = lines, line = lines_take(&lines);
		ParseError error;
		Cursor cursor = cursor_open(line, &error);
		const Parsed parsed = line_parse(&builder, task_size, &cursor, false);
		const Board *const board = parsed == PARSED_BOARD ? &builder.board : NULL;
		if (board)
			check_board(board);
		if (parsed == PARSED_ERROR)
			check_error(&error, line);
		check_scanner(KERNEL_PORTABLE, rest, lines.start, board);
		check_scanner(cpu_kernel(), rest, lines.start, board);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	return fuzz_with_block(data, size, work);
}
