// The claim parser, and the replay behind it.
#include "fuzz.h"

static void work(Span lines)
{
	static Setup setup;
	while (span_length(lines) > 0) {
		const Span line = lines_take(&lines);
		Fault fault;
		Cursor cursor = cursor_open(line, &fault);
		const Parsed parsed = line_parse_start(&setup, task_frame, &cursor);
		if (parsed == PARSED_FAULT ||
		    (parsed == PARSED_BOARD && !claim_holds(&cursor, fuzz_solver(), &setup.board)))
			check_fault(&fault, line);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	return fuzz_with_block(data, size, work);
}
