// The USACO parser.
#include "parse/usaco.h"
#include "fuzz.h"

static Setup setup;

static void finish(Usaco *usaco)
{
	Fault fault;
	if (usaco_finish(usaco, &setup, &fault) == PARSED_BOARD)
		check_board(&setup.board);
}

static void work(Span lines)
{
	Usaco usaco = {0};
	while (span_length(lines) > 0) {
		const Span line = lines_take(&lines);
		Fault fault;
		if (usaco_is_header(line))
			finish(&usaco);
		if (!usaco_feed(&usaco, &setup, line, false, &fault))
			check_fault(&fault, line);
	}
	finish(&usaco);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	return fuzz_with_block(data, size, work);
}
