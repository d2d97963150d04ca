// The claim parser, and the replay behind it.
#include "fuzz.h"
#include "parse/scan.h"

// The scanner may take a claim only if the parser finds the same board, and the same verdict.
static void check_scanner(Span lines, const Board *board, bool holds)
{
	Batch batch;
	scan(cpu_kernel(), &lines, true, &batch);
	if (batch.count == 0)
		return;
	assert(board);
	const PackedBoard packed = pack_board(board);
	assert(batch.boards[0].king == packed.king && batch.boards[0].knights == packed.knights);
	assert(holds == (batch.claimed_moves[0] == solver_solve(fuzz_solver(), board).moves));
}

static void work(Span lines)
{
	static BoardBuilder builder;
	while (span_length(lines) > 0) {
		const Span rest = lines, line = lines_take(&lines);
		ParseError error;
		Cursor cursor = cursor_open(line, &error);
		const Parsed parsed = line_parse(&builder, task_size, &cursor, true);
		const bool holds = parsed == PARSED_BOARD && check_claim(&cursor, &builder.board);
		if (parsed != PARSED_NOTHING && !holds)
			check_error(&error, line);
		check_scanner(rest, parsed == PARSED_BOARD ? &builder.board : NULL, holds);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	return fuzz_with_block(data, size, work);
}
