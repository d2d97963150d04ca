#include "camelot/options.h"

#include "base/escape.h"
#include "cli/diag.h"
#include "cli/flags.h"
#include "parse/line.h"
#include "stream/stream.h"

#include <errno.h>
#include <inttypes.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_MOST_KNIGHTS = 7 }; // boards with few knights expose the most wrong solvers

// Each parse_ function leaves its result alone when the option is absent and `text` is NULL.

// Returns the end of the digits, or NULL. strtoull alone would let signs and spaces through.
static const char *take_number(const char *text, uint64_t *number)
{
	char *end;
	errno = 0;
	*number = strtoull(text, &end, 10);
	return is_digit(*text) && errno == 0 ? end : NULL;
}

static bool parse_number(const char *name, const char *text, uint64_t least, uint64_t most,
                         uint64_t *number)
{
	if (!text)
		return true;
	const char *const end = take_number(text, number);
	if (end && !*end && *number >= least && *number <= most)
		return true;
	diag("--%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'%s", name, least, most, text,
	     note_code_point(span_of(text)).text);
	return false;
}

static bool parse_size(const char *text, SizeSpec *size_spec)
{
	if (!text)
		return true;
	Cursor cursor = {text, text, span_of(text).end, NULL};
	Size size = {0, 0};
	const bool is_size = line_take_size(&cursor, &size) && cursor_is_done(&cursor);
	*size_spec = (SizeSpec){size, SIZED_COLS_FIRST};
	if (is_size && size_is_valid(size))
		return true;
	diag("--size takes COLSxROWS, from 1x1 to %dx%d, not '%s'%s", MAX_COLS, MAX_ROWS, text,
	     is_size ? size_spec_hint(*size_spec) : note_code_point(span_of(text)).text);
	return false;
}

static bool parse_knights(const char *text, Size size, Range *knights)
{
	const int room = size.cols * size.rows - 1;
	*knights = (Range){0, min(DEFAULT_MOST_KNIGHTS, room)};
	if (!text)
		return true;
	uint64_t least;
	const char *end = take_number(text, &least);
	uint64_t most = least;
	if (end && *end == '-')
		end = take_number(end + 1, &most);
	*knights = (Range){(int)least, (int)most};
	if (end && !*end && least <= most && most <= (uint64_t)room)
		return true;
	diag("--knights takes MIN or MIN-MAX, rising, from 0 to %d on %dx%d, not '%s'%s", room,
	     size.cols, size.rows, text, note_code_point(span_of(text)).text);
	return false;
}

static bool parse_print(const char *text, const Format **format)
{
	if (!text)
		return true;
	*format = strcmp(text, "line") == 0    ? &format_line
	          : strcmp(text, "usaco") == 0 ? &format_usaco
	                                       : NULL;
	if (!*format)
		diag("--print takes line or usaco, not '%s'%s", text, note_code_point(span_of(text)).text);
	return *format != NULL;
}

static bool wants_colour(const Flags *flags)
{
	const char *const no_colour = getenv("NO_COLOR"), *const terminal = getenv("TERM");
	if ((no_colour && *no_colour) || (terminal && strcmp(terminal, "dumb") == 0))
		return false;
	return !flags->value['f'] && isatty(STDOUT_FILENO);
}

static const Format *choose_format(const Flags *flags)
{
	const bool json = flags->value['j'];
	if (flags->value['g'])
		return &format_line;
	if (flags->value['c'])
		return json ? &format_json_verdict : &format_verdict;
	if (flags->value['d'])
		return wants_colour(flags) ? &format_colour_picture : &format_picture;
	if (flags->value['t'])
		return json ? &format_json_trace : &format_trace;
	return json ? &format_json : flags->value['e'] ? &format_echo : &format_plain;
}

static Mode choose_mode(const Flags *flags)
{
	return flags->value['h']   ? MODE_HELP
	       : flags->value['V'] ? MODE_VERSION
	       : flags->value['g'] ? MODE_GENERATE
	       : flags->value['f'] ? MODE_FILES
	                           : MODE_FILTER;
}

static Kernel choose_kernel(void)
{
	const char *const wanted = getenv("CAMELOT_KERNEL");
	return wanted && strcmp(wanted, "portable") == 0 ? KERNEL_PORTABLE : cpu_best_kernel();
}

static uint64_t fresh_seed(void)
{
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

static bool parse_values(Options *options, const Flags *flags)
{
	uint64_t threads = flags->value['p'] ? 1 : DEFAULT_THREADS;
	const bool is_valid =
		parse_size(flags->value['s'], &options->size_spec) &&
		parse_print(flags->value['p'], &options->format) &&
		parse_number("threads", flags->value['T'], 1, MAX_THREADS, &threads) &&
		parse_number("generate", flags->value['g'], 0, UINT64_MAX, &options->count) &&
		parse_number("seed", flags->value['r'], 0, UINT64_MAX, &options->seed) &&
		parse_knights(flags->value['k'], options->size_spec.size, &options->knights);
	// A USACO board may span blocks, so one worker must see them all.
	options->threads = options->reads_usaco ? 1 : (int)threads;
	return is_valid;
}

bool options_parse(Options *options, int argc, char **argv)
{
	Flags flags;
	if (!flags_read(&flags, argc, argv))
		return false;
	*options = (Options){
		.mode = choose_mode(&flags),
		.format = choose_format(&flags),
		.kernel = choose_kernel(),
		.size_spec = {{8, 8}, SIZED_BY_TASK},
		.reads_usaco = flags.value['u'],
		.operands = flags.operands,
		.seed = flags.value['g'] ? fresh_seed() : 0,
	};
	return options->mode == MODE_HELP || options->mode == MODE_VERSION ||
	       parse_values(options, &flags);
}
