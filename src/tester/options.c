// The tester's flags.
#include "tester/options.h"

#include "cli/diag.h"
#include "cli/flags.h"

#include <string.h>

enum { LONGEST_LIMIT = 1000000 };

static void take_size(void *options, const Flag *flag, const char *value)
{
	((Options *)options)->largest = flag_size(flag, value);
}

static void take_count(void *options, const Flag *flag, const char *value)
{
	((Options *)options)->count = flag_number(flag, value, 1, UINT64_MAX);
}

static void take_limit(void *options, const Flag *flag, const char *value)
{
	char *end;
	const double seconds = strtod(value, &end);
	if (*end || value[strspn(value, "0123456789.")] || seconds <= 0 ||
	    seconds > (double)LONGEST_LIMIT)
		flag_refuse(flag, value, "seconds, like 2 or 0.5, above 0 and up to %d", LONGEST_LIMIT);
	((Options *)options)->time_limit = seconds;
}

static void take_seed(void *options, const Flag *flag, const char *value)
{
	((Options *)options)->seed = flag_number(flag, value, 0, UINT64_MAX);
}

// clang-format off
static const Flag flags[] = {
	{.letter = 'u', .name = "usaco",
	 .help = "the program solves the USACO form, not the 8x8 task"},
	{.letter = 's', .name = "size", .argument = "COLSxROWS", .take = take_size, .requires = 'u',
	 .help = "with -u, the largest board (26x30)"},
	{.letter = 'n', .name = "count", .argument = "N", .take = take_count,
	 .help = "boards to try (200)"},
	{.letter = 'b', .name = "boards", .argument = "FILE", .excludes = "n",
	 .help = "try these boards instead; - is standard input"},
	{.letter = 'a', .name = "all",
	 .help = "go on after a failure, and score every board"},
	{.letter = 'k', .name = "keep", .argument = "FILE",
	 .help = "after a failure, save its input there"},
	{.letter = 'l', .name = "limit", .argument = "SECONDS", .take = take_limit,
	 .help = "time for one run (5)"},
	{.letter = 'r', .name = "seed", .argument = "N", .take = take_seed,
	 .help = "try other boards (1)"},
	{.letter = 'j', .name = "json",
	 .help = "write one JSON object in place of the report"},
	{.letter = 'h', .name = "help",
	 .help = "show this help"},
	{.letter = 'V', .name = "version",
	 .help = "show the version and the kernel in use"},
	{0},
};
// clang-format on
_Static_assert(COUNT_OF(flags) <= MOST_FLAGS, "the parser's arrays must hold every flag");

static const Syntax syntax = {
	.usage =
		"Usage: camelot-test [option ...] command [argument ...]\n"
		"Find a small board (not always the smallest) on which a solver fails, and why.\n"
		"It runs once a board, and may use standard input and output or the task's files.\n\n",
	.flags = flags,
	.epilogue =
		"\n  camelot-test ./a.out\n"
		"  camelot-test --usaco --keep=camelot.in python3 camelot.py\n"
		"  camelot-test --usaco --boards=camelot.in python3 camelot.py\n"
		"Exit status: 0 passed, 1 failed, 2 trouble. See camelot-test(1).\n",
	.ends_at_operand = true,
};

Options options_parse(int argc, char **argv)
{
	Options options = {.largest = {26, 30}, .count = 200, .seed = 1, .time_limit = 5};
	const Arguments arguments = flags_parse(&syntax, &options, argc, argv);
	if (!arguments.operands[0])
		DIE("name the program to test, as in: camelot-test ./a.out (see --help)");
	options.command = arguments.operands;
	options.program = program_find(options.command[0]);
	options.is_usaco = arguments_have(&arguments, "u");
	options.wants_json = arguments_have(&arguments, "j");
	options.tries_all = arguments_have(&arguments, "a");
	options.boards_path = arguments.values['b'];
	options.keep_path = arguments.values['k'];
	if (options.keep_path && strcmp(options.keep_path, "-") == 0)
		options.keep_path = "./-"; // Under this name, the file can also be given to --boards.
	if (!options.is_usaco)
		options.largest = (Size){8, 8};
	return options;
}
