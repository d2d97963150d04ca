// The USACO parser.
#include "parse/usaco.h"
#include "fuzz.h"

static BoardBuilder builder;
static ParseError error;

// An error may be on an earlier line than the one that is being read, so this looks it up.
static void take(void *text, Parsed parsed, uint64_t number)
{
	if (parsed == PARSED_BOARD) {
		check_board(&builder.board);
		return;
	}
	Span rest = *(const Span *)text;
	for (; number > 1; number--)
		lines_take(&rest);
	check_error(&error, lines_take(&rest));
}

static void work(Span text)
{
	Usaco usaco = {.builder = &builder, .error = &error, .take = take, .context = &text};
	Span rest = text;
	for (uint64_t number = 1; span_length(rest) > 0; number++)
		usaco_feed(&usaco, lines_take(&rest), number, false);
	usaco_finish(&usaco);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	return fuzz_with_block(data, size, work);
}
