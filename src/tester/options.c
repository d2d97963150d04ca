// The tester's flags.
#include "tester/options.h"

#include "cli/diag.h"

enum { LONGEST_LIMIT = 1000000 };

static double time_limit(const Arguments *arguments)
{
	const char *const value = arguments->values['l'] ? arguments->values['l'] : "5";
	char *end;
	const double seconds = strtod(value, &end);
	if (*end || value[strspn(value, "0123456789.")] || seconds <= 0 ||
	    seconds > (double)LONGEST_LIMIT)
		flag_refuse(arguments, 'l',
		            text_of("seconds, like 2 or 0.5, above 0 and up to %d", LONGEST_LIMIT));
	return seconds;
}

// Returns NULL if the flag was not given.
static const char *file_name(const Arguments *arguments, char letter)
{
	const char *const name = arguments->values[(int)letter];
	if (name && !*name)
		flag_refuse(arguments, letter, text_of("the name of a file"));
	return name;
}

// clang-format off
static const Flag flags[] = {
	{.letter = 'u', .name = "usaco",
	 .help = "the program solves the USACO form, not the 8x8 task"},
	{.letter = 's', .name = "size", .argument = "COLSxROWS", .requires = 'u',
	 .help = "with -u, the largest board (26x30)"},
	{.letter = 'n', .name = "count", .argument = "N",
	 .help = "boards to try (200)"},
	{.letter = 'b', .name = "boards", .argument = "FILE", .excludes = "n",
	 .help = "try these boards instead; - is standard input"},
	{.letter = 'a', .name = "all",
	 .help = "go on after a failure, and score every board"},
	{.letter = 'k', .name = "keep", .argument = "FILE",
	 .help = "after a failure, save its input there"},
	{.letter = 'l', .name = "limit", .argument = "SECONDS",
	 .help = "time for one run (5)"},
	{.letter = 'r', .name = "seed", .argument = "N",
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
		"  camelot-test --usaco --keep=failure-1.in python3 camelot.py\n"
		"  camelot-test --usaco --boards=failure-1.in python3 camelot.py\n"
		"Exit status: 0 passed, 1 failed, 2 trouble. See camelot-test(1).\n",
	.ends_at_operand = true,
};

Options options_parse(int argc, char **argv)
{
	const Arguments arguments = flags_parse(&syntax, argc, argv);
	Options options = {.arguments = arguments,
	                   .command = arguments.operands,
	                   .is_usaco = arguments_have(&arguments, "u"),
	                   .wants_json = arguments_have(&arguments, "j"),
	                   .tries_all = arguments_have(&arguments, "a"),
	                   .boards_path = file_name(&arguments, 'b'),
	                   .keep_path = file_name(&arguments, 'k')};
	options.largest = options.is_usaco ? flag_size(&arguments, 's', (Size){26, 30}) : (Size){8, 8};
	options.count = flag_number(&arguments, 'n', 200, 1, UINT64_MAX);
	options.time_limit = time_limit(&arguments);
	options.seed = flag_number(&arguments, 'r', 1, 0, UINT64_MAX);
	if (arguments.is_repeated['b'])
		DIE("%s", several_files_advice);
	if (!options.command[0])
		DIE("name the program to test, as in: camelot-test ./a.out (see --help)");
	options.program = program_find(options.command[0]);
	if (options.keep_path && strcmp(options.keep_path, "-") == 0)
		options.keep_path = "./-"; // Under this name, the file can also be given to --boards.
	return options;
}
