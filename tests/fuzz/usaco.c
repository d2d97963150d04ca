// The USACO parser.
#include "parse/usaco.h"
#include "fuzz.h"

static BoardBuilder builder;
static ParseError error;

static void take(void *line, Parsed parsed, uint64_t number)
{
	(void)number;
	if (parsed == PARSED_BOARD)
		check_board(&builder.board);
	else
		check_error(&error, *(const Span *)line);
}

static void work(Span lines)
{
	Span line = span_of("");
	Usaco usaco = {.builder = &builder, .error = &error, .take = take, .context = &line};
	for (uint64_t number = 1; span_length(lines) > 0; number++) {
		line = lines_take(&lines);
		usaco_feed(&usaco, line, number, false);
	}
	usaco_finish(&usaco);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	return fuzz_with_block(data, size, work);
}
