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

static const Flag flags[] = {
	{'u', "usaco", .help = "the program solves the USACO form, not the 8x8 task"},
	{'s', "size", "with -u, the largest board (26x30)", "COLSxROWS", take_size, .requires = 'u'},
	{'n', "count", "boards to try (200)", "N", .take = take_count},
	{'l', "limit", "time for one run (5)", "SECONDS", .take = take_limit},
	{'r', "seed", "try other boards (1)", "N", .take = take_seed},
	{'j', "json", .help = "write one JSON object in place of the report"},
	{'h', "help", .help = "show this help"},
	{'V', "version", .help = "show the version and the kernel in use"},
	{0},
};

static const Syntax syntax = {
	.usage =
		"Usage: camelot-test [option ...] command [argument ...]\n"
		"Find the smallest board on which a solver is wrong, and say why.\n"
		"It runs once a board, and may use standard input and output or the task's files.\n\n",
	.flags = flags,
	.epilogue =
		"\n  camelot-test ./a.out\n"
		"  camelot-test --usaco python3 camelot.py\n"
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
	options.is_usaco = arguments_have(&arguments, "u");
	options.wants_json = arguments_have(&arguments, "j");
	if (!options.is_usaco)
		options.largest = (Size){8, 8};
	return options;
}
