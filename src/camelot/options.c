// The filter's flags, and the input, task and format that they choose.
#include "camelot/options.h"

#include "cli/flags.h"
#include "cli/output.h"

#include <time.h>
#include <unistd.h>

enum { DEFAULT_MOST_KNIGHTS = 7 }; // boards with few knights expose the most wrong solvers

// In each of these tables, the first row whose flags were all given is chosen.
typedef struct {
	const char *flags;
	const void *choice;
} Row;

static const Row inputs[] = {{"u", &input_usaco}, {"", &input_line}};
static const Row tasks[] = {
	{"c", &task_check},
	{"p", &task_convert},
	{"m", &task_map},
	{"", &task_solve},
};
static const Row formats[] = {
	{"g", &format_line},        {"cj", &format_json_verdict}, {"c", &format_verdict},
	{"jt", &format_json_trace}, {"j", &format_json},          {"i", &format_svg},
	{"d", &format_picture},     {"m", &format_picture},       {"t", &format_trace},
	{"e", &format_echo},        {"", &format_plain},
};

static const void *choose(const Row *row, const Arguments *arguments)
{
	while (!arguments_have(arguments, row->flags))
		row++;
	return row->choice;
}

static void take_size(void *context, const Flag *flag, const char *value)
{
	Options *const options = context;
	const Size size = flag_size(flag, value);
	options->plan.size_spec = (SizeSpec){size, SIZED_COLS_FIRST};
	options->knights.most = min(DEFAULT_MOST_KNIGHTS, size.cols * size.rows - 1);
}

static void take_threads(void *options, const Flag *flag, const char *value)
{
	((Options *)options)->threads = (int)flag_number(flag, value, 1, MAX_THREADS);
}

static void take_print(void *options, const Flag *flag, const char *value)
{
	if (strcmp(value, "line") != 0 && strcmp(value, "usaco") != 0)
		flag_refuse(flag, value, "line or usaco");
	((Options *)options)->plan.format = strcmp(value, "line") == 0 ? &format_line : &format_usaco;
}

static void take_count(void *context, const Flag *flag, const char *value)
{
	Options *const options = context;
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	options->generates = true;
	options->count = flag_number(flag, value, 0, UINT64_MAX);
	options->seed = ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

static void take_knights(void *context, const Flag *flag, const char *value)
{
	Options *const options = context;
	const Size size = options->plan.size_spec.size;
	const int room = size.cols * size.rows - 1;
	uint64_t least;
	const char *end = take_number(value, &least);
	uint64_t most = least;
	if (end && *end == '-')
		end = take_number(end + 1, &most);
	if (!end || *end || least > most || most > (uint64_t)room)
		flag_refuse(flag, value, "MIN or MIN-MAX, rising, from 0 to %d on %dx%d", room, size.cols,
		            size.rows);
	options->knights = (Range){(int)least, (int)most};
}

static void take_seed(void *options, const Flag *flag, const char *value)
{
	((Options *)options)->seed = flag_number(flag, value, 0, UINT64_MAX);
}

// clang-format off
static const Flag flags[] = {
	{'s', "size", "size of boards that state none, up to 26x99", "COLSxROWS", take_size,
	 .heading = "Solve"},
	{'u', "usaco", "read the USACO format", .excludes = "s"},
	{'f', "files", "read CAMELOT.IN, write CAMELOT.OUT", .takes_no_file = true},
	{'T', "threads", "use at most N threads, 1 to 64", "N", .take = take_threads},

	{'e', "echo", "put the board before its answer", .heading = "Show"},
	{'t', "trace", .help = "add the gathering square and an optimal move sequence"},
	{'j', "json", .help = "write JSON Lines"},
	{'d', "draw", "picture the board and each piece's route", .excludes = "ejt"},
	{'i', "image", "write each board as an SVG figure, on one line", .excludes = "ejtd"},
	{'m', "map", "add every square's cost to -d (the default), -i or -j", .excludes = "e"},

	{'c', "check", "judge lines of: board, count, [square], [moves]",
	 .excludes = "etdimufpg", .heading = "Check (to test a program, see camelot-test)"},

	{'g', "generate", "write random boards", "COUNT", take_count,
	 .excludes = "etjdimufT", .takes_no_file = true, .heading = "Make boards"},
	{'a', "adversarial", "make them expose wrong solvers; 20 hold every kind",
	 .excludes = "k", .requires = 'g'},
	{'k', "knights", "knights on each random board (0-7)", "MIN[-MAX]", take_knights,
	 .requires = 'g'},
	{'r', "seed", "make the random boards repeatable", "N", take_seed, .requires = 'g'},
	{'p', "print", "write the boards unsolved, as line or usaco", "FORMAT", take_print,
	 .excludes = "etjdimfT"},

	{'h', "help", "show this help", .heading = "About"},
	{'V', "version", .help = "show the version and the kernel in use"},
	{0},
};
// clang-format on

static const Syntax syntax = {
	.usage =
		"Usage: camelot [option ...] [file ...]\n"
		"Print the fewest moves that gather a king and knights on one square.\n"
		"Input is one board a line: the king's square, then the knights'.\n\n",
	.flags = flags,
	.epilogue =
		"\n  echo D4A3A8H1H8 | camelot            prints 10\n"
		"  camelot -g 1 -s 12x10 | camelot -m   draws a random board and its costs\n"
		"Exit status: 0 done, 1 invalid board or wrong claim, 2 trouble. See camelot(1).\n",
};

Options options_parse(int argc, char **argv)
{
	Options options = {.plan.size_spec = {{8, 8}, SIZED_BY_TASK},
	                   .knights.most = DEFAULT_MOST_KNIGHTS};
	const Arguments arguments = flags_parse(&syntax, &options, argc, argv);
	if (arguments_have(&arguments, "mt") && !arguments_have(&arguments, "j"))
		DIE("--map cannot be used with --trace, unless with --json");
	options.operands = arguments.operands;
	options.is_adversarial = arguments_have(&arguments, "a");
	options.uses_task_files = arguments_have(&arguments, "f");

	Plan *const plan = &options.plan;
	plan->kernel = kernel_in_use();
	plan->input = choose(inputs, &arguments);
	plan->task = choose(tasks, &arguments);
	plan->format = plan->format ? plan->format : choose(formats, &arguments);
	if (plan->format->in_colour && !options.uses_task_files && output_has_colour())
		plan->format = plan->format->in_colour;
	if (plan->input->spans_blocks || plan->task->uses_one_thread)
		options.threads = 1;
	return options;
}
