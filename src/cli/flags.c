// Parses and checks a command line, and answers --help and --version.
#include "cli/flags.h"

#include "base/escape.h"
#include "cli/diag.h"
#include "cli/output.h"
#include "cli/version.h"
#include "core/cpu.h"
#include "parse/line.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>

enum { HELP_COLUMN = 18 };

static void write_help(Buffer *out, const void *subject)
{
	const Syntax *const syntax = subject;
	buffer_add_string(out, syntax->usage);
	for (const Flag *flag = syntax->flags; flag->letter; flag++) {
		if (flag->heading)
			buffer_print(out, "%s:\n", flag->heading);
		buffer_print(out, "  -%c, --%s%c%-*s%s\n", flag->letter, flag->name,
		             flag->argument ? '=' : ' ', HELP_COLUMN - (int)strlen(flag->name),
		             flag->argument ? flag->argument : "", flag->help);
	}
	buffer_add_string(out, syntax->epilogue);
}

static void write_version(Buffer *out, const void *subject)
{
	(void)subject;
	buffer_print(out, "%s " CAMELOT_VERSION "\nkernel: %s\n", program_name,
	             cpu_kernel() == KERNEL_AVX2 ? "avx2" : "portable");
}

// Returns NULL if there is no such flag.
static const Flag *flag_of(const Syntax *syntax, int letter)
{
	for (const Flag *flag = syntax->flags; flag->letter; flag++)
		if (flag->letter == letter)
			return flag;
	return NULL;
}

static int next_flag(const Syntax *syntax, int argc, char **argv)
{
	struct option names[MOST_FLAGS + 1] = {{0}}, *name = names;
	char letters[2 * MOST_FLAGS + 3] = "+:", *letter = letters + 2;
	for (const Flag *flag = syntax->flags; flag->letter; flag++) {
		*letter++ = flag->letter;
		if (flag->argument)
			*letter++ = ':';
		*name++ = (struct option){flag->name, flag->argument ? required_argument : no_argument,
		                          NULL, flag->letter};
	}
	opterr = 0;
	// A leading + makes getopt_long stop at the first operand.
	return getopt_long(argc, argv, syntax->ends_at_operand ? letters : letters + 1, names, NULL);
}

// Returns the argument that getopt_long has just refused. Usually optind is past it. But a letter
// outside ASCII has several bytes, and is refused at the first, while optind is still at its word.
static const char *refused_word(char **argv)
{
	const bool is_foreign = optopt < 0 || optopt >= 0x80;
	const char *const word =
		argv[is_foreign && argv[optind] && argv[optind][0] == '-' ? optind : optind - 1];
	return word ? word : ""; // When a value is missing, musl steps past the last word.
}

// Explains a flag that getopt_long refused. Systems disagree on its return value, so this goes by
// the letter.
static void refuse_misuse(const Syntax *syntax, int letter, const char *word)
{
	const Flag *const flag = flag_of(syntax, letter);
	if (flag && flag->argument)
		DIE("--%s needs a value: %s (see --help)", flag->name, flag->argument);
	if (flag)
		DIE("--%s takes no value (see --help)", flag->name);
	if (letter > 0 && letter < 0x80)
		DIE("unknown option -%c (see --help)", letter);
	DIE("unknown or ambiguous option %s (see --help)%s", word, note_code_point(span_of(word)).text);
}

bool arguments_have(const Arguments *arguments, const char *letters)
{
	while (*letters && arguments->values[(int)*letters])
		letters++;
	return !*letters;
}

void flags_refuse_pair(const Arguments *arguments, char letter, char other)
{
	DIE("--%s cannot be used with --%s", flag_of(arguments->syntax, letter)->name,
	    flag_of(arguments->syntax, other)->name);
}

static void check_combination(const Arguments *arguments, const Flag *flag)
{
	for (const char *other = flag->excludes; other && *other; other++)
		if (arguments->values[(int)*other])
			flags_refuse_pair(arguments, flag->letter, *other);
	if (flag->requires && !arguments->values[(int)flag->requires])
		DIE("--%s goes only with --%s", flag->name,
		    flag_of(arguments->syntax, flag->requires)->name);
	if (flag->takes_no_file && arguments->operands[0])
		DIE("--%s takes no file, but got '%s'", flag->name, arguments->operands[0]);
}

Arguments flags_parse(const Syntax *syntax, int argc, char **argv)
{
	Arguments arguments = {.syntax = syntax, .name = argv[0]};
	const char *misused_word = NULL;
	int misused_letter = 0;
	for (;;) {
		const int before = optind, found = next_flag(syntax, argc, argv);
		if (found == -1) {
			arguments.has_separator = syntax->ends_at_operand && optind > before;
			break;
		}
		const Flag *const flag = flag_of(syntax, found);
		if (flag) {
			arguments.is_repeated[found] = arguments.values[found] != NULL;
			arguments.values[found] = flag->argument ? optarg : "";
		} else if (!misused_word) {
			misused_word = refused_word(argv);
			misused_letter = optopt;
		}
	}
	arguments.operands = argv + min(optind, argc);
	if (arguments_have(&arguments, "h") || arguments_have(&arguments, "V")) {
		output_print(arguments_have(&arguments, "h") ? write_help : write_version, syntax);
		exit(STATUS_OK);
	}
	if (misused_word)
		refuse_misuse(syntax, misused_letter, misused_word);
	for (const Flag *flag = syntax->flags; flag->letter; flag++)
		if (arguments.values[(int)flag->letter])
			check_combination(&arguments, flag);
	return arguments;
}

void flag_refuse(const Arguments *arguments, char letter, Text wanted)
{
	const char *const value = arguments->values[(int)letter];
	DIE("--%s takes %s, not '%s'%s", flag_of(arguments->syntax, letter)->name, wanted.text, value,
	    note_code_point(span_of(value)).text);
}

// Checks for a digit first, since strtoull alone would let signs and spaces through.
const char *take_number(const char *text, uint64_t *number)
{
	char *end;
	errno = 0;
	*number = strtoull(text, &end, 10);
	return is_digit(*text) && errno == 0 ? end : NULL;
}

uint64_t flag_number(const Arguments *arguments, char letter, uint64_t usual, uint64_t least,
                     uint64_t most)
{
	const char *const value = arguments->values[(int)letter];
	if (!value)
		return usual;
	uint64_t number;
	const char *const end = take_number(value, &number);
	if (!end || *end || number < least || number > most)
		flag_refuse(arguments, letter,
		            text_of("a number from %" PRIu64 " to %" PRIu64, least, most));
	return number;
}

Size flag_size(const Arguments *arguments, char letter, Size usual)
{
	const char *const value = arguments->values[(int)letter];
	if (!value)
		return usual;
	Cursor cursor = {value, value, span_of(value).end, NULL};
	Size size = {0, 0};
	if (!line_take_size(&cursor, &size) || !cursor_is_done(&cursor) || !size_is_valid(size))
		flag_refuse(arguments, letter,
		            text_of("COLSxROWS%s, from 1x1 to %dx%d",
		                    size_spec_hint((SizeSpec){size, SIZED_COLS_FIRST}), MAX_COLS,
		                    MAX_ROWS));
	return size;
}
