// The USACO parser.
#include "parse/usaco.h"
#include "fuzz.h"

static BoardBuilder builder;

static void finish(Usaco *usaco)
{
	ParseError error;
	if (usaco_finish(usaco, &builder, &error) == PARSED_BOARD)
		check_board(&builder.board);
}

static void work(Span lines)
{
	Usaco usaco = {0};
	while (span_length(lines) > 0) {
		const Span line = lines_take(&lines);
		ParseError error;
		if (usaco_is_header(line))
			finish(&usaco);
		if (!usaco_feed(&usaco, &builder, line, false, &error))
			check_error(&error, line);
	}
	finish(&usaco);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	return fuzz_with_block(data, size, work);
}
