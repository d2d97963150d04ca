// The claim parser, and the replay behind it.
#include "fuzz.h"

static void work(Span lines)
{
	static BoardBuilder builder;
	while (span_length(lines) > 0) {
		const Span line = lines_take(&lines);
		ParseError error;
		Cursor cursor = cursor_open(line, &error);
		const Parsed parsed = line_parse(&builder, task_size, &cursor, true);
		if (parsed == PARSED_ERROR ||
		    (parsed == PARSED_BOARD && !claim_holds(&cursor, fuzz_solver(), &builder.board)))
			check_error(&error, line);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	return fuzz_with_block(data, size, work);
}
