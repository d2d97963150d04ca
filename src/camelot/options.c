// The filter's flags.
#include "camelot/options.h"

#include "camelot/pipeline.h"
#include "cli/output.h"
#include "cli/seed.h"

enum { DEFAULT_MOST_KNIGHTS = 7 }; // Boards with few knights expose the most wrong solvers.

// Which formats go together is said in formats.c, so `excludes` has only the other conflicts.
// clang-format off
static const Flag flags[] = {
	{.heading = "Solve",
	 .letter = 's', .name = "size", .argument = "COLSxROWS",
	 .help = "size of boards that state none, up to 26x99"},
	{.letter = 'u', .name = "usaco", .excludes = "s",
	 .help = "read the USACO format"},
	{.letter = 'f', .name = "files", .takes_no_file = true,
	 .help = "read CAMELOT.IN, write CAMELOT.OUT"},
	{.letter = 'T', .name = "threads", .argument = "N",
	 .help = "use at most N threads, 1 to 64"},

	{.heading = "Show",
	 .letter = 'e', .name = "echo", .help = "put the board before its answer"},
	{.letter = 't', .name = "trace", .help = "add the gathering square and an optimal move sequence"},
	{.letter = 'j', .name = "json", .help = "write JSON Lines"},
	{.letter = 'd', .name = "draw", .help = "picture the board and each piece's route"},
	{.letter = 'i', .name = "image", .help = "write each board as an SVG figure, on one line"},
	{.letter = 'm', .name = "map", .help = "add every square's cost to -d (the default), -i or -j"},

	{.heading = "Check (to test a program, see camelot-test)",
	 .letter = 'c', .name = "check", .excludes = "uf",
	 .help = "judge lines of: board, count, [square], [moves]"},

	{.heading = "Make boards",
	 .letter = 'g', .name = "generate", .argument = "COUNT",
	 .excludes = "fT", .takes_no_file = true,
	 .help = "write random boards"},
	{.letter = 'a', .name = "adversarial", .excludes = "k", .requires = 'g',
	 .help = "make them expose wrong solvers; a full set is 20"},
	{.letter = 'k', .name = "knights", .argument = "MIN[-MAX]", .requires = 'g',
	 .help = "knights on each random board (0-7)"},
	{.letter = 'r', .name = "seed", .argument = "N", .requires = 'g',
	 .help = "make the random boards repeatable"},
	{.letter = 'p', .name = "print", .argument = "FORMAT", .excludes = "fT",
	 .help = "write unsolved as line, usaco, judge, draw or image"},

	{.heading = "About",
	 .letter = 'h', .name = "help", .help = "show this help"},
	{.letter = 'V', .name = "version", .help = "show the version and the kernel in use"},
	{0},
};
// clang-format on
_Static_assert(COUNT_OF(flags) <= MOST_FLAGS, "the parser's arrays must hold every flag");

static const Syntax syntax = {
	.usage =
		"Usage: camelot [option ...] [file ...]\n"
		"Print the fewest moves that gather a king and knights on one square.\n"
		"Input is one board a line: the king's square, then the knights'.\n\n",
	.flags = flags,
	.epilogue =
		"\nThe first example prints 10, and the second draws a random board and its costs.\n"
		"  echo D4A3A8H1H8 | camelot\n"
		"  camelot -g 1 -s 12x10 | camelot -m\n"
		"Exit status: 0 done, 1 invalid board or wrong claim, 2 trouble. See camelot(1).\n",
};

static Range knights_wanted(const Arguments *arguments, Size size)
{
	const int room = size_area(size) - 1;
	if (!arguments->values['k'])
		return (Range){0, min(DEFAULT_MOST_KNIGHTS, room)};
	uint64_t least;
	const char *end = take_number(arguments->values['k'], &least);
	uint64_t most = least;
	if (end && *end == '-')
		end = take_number(end + 1, &most);
	if (!end || *end || least > most || most > (uint64_t)room)
		flag_refuse(
			arguments, 'k',
			text_of("MIN or MIN-MAX, rising, from 0 to %d on %dx%d", room, size.cols, size.rows));
	return (Range){(int)least, (int)most};
}

static const Action *choose_action(const Arguments *arguments)
{
	if (arguments_have(arguments, "c"))
		return &action_check;
	if (arguments_have(arguments, "p"))
		return &action_convert;
	return arguments_have(arguments, "m") ? &action_map : &action_solve;
}

Options options_parse(int argc, char **argv)
{
	const Arguments arguments = flags_parse(&syntax, argc, argv);
	Options options = {.input = arguments_have(&arguments, "u") ? &input_usaco : &input_line,
	                   .action = choose_action(&arguments),
	                   .kernel = cpu_kernel(),
	                   .uses_task_files = arguments_have(&arguments, "f"),
	                   .name = arguments.name,
	                   .operands = arguments.operands,
	                   .generates = arguments_have(&arguments, "g"),
	                   .is_adversarial = arguments_have(&arguments, "a")};
	options.size_spec.size = flag_size(&arguments, 's', (Size){8, 8});
	options.size_spec.sizing = arguments_have(&arguments, "s") ? SIZED_COLS_FIRST : SIZED_BY_TASK;
	options.threads = (int)flag_number(&arguments, 'T', DEFAULT_THREADS, 1, MAX_THREADS);
	options.count = flag_number(&arguments, 'g', 0, 0, UINT64_MAX);
	options.knights = knights_wanted(&arguments, options.size_spec.size);
	if (options.generates)
		options.seed = flag_number(&arguments, 'r', fresh_seed(), 0, UINT64_MAX);
	if (arguments_have(&arguments, "mt") && !arguments_have(&arguments, "j"))
		DIE("--map cannot be used with --trace, unless with --json");
	if (arguments_have(&arguments, "gu"))
		DIE("--generate cannot be used with --usaco (to write USACO boards, use --print=judge)");
	options.format = choose_format(&arguments);
	options.has_colour = !options.uses_task_files && output_has_colour();
	if (options.input->spans_blocks || options.action->uses_one_thread)
		options.threads = 1;
	return options;
}
