#include "cli/flags.h"

#include "base/escape.h"
#include "cli/diag.h"

#include <getopt.h>
#include <stdio.h>

typedef struct {
	char letter;
	const char *name, *argument;
	const char *excludes; // the letters that cannot come with it, each pair listed once
	const char *help;
} Flag;

static const Flag known[] = {
	{'e', "echo", NULL, "", "put the board before its answer"},
	{'t', "trace", NULL, "", "add the gathering square and an optimal move sequence"},
	{'j', "json", NULL, "", "write JSON Lines"},
	{'d', "draw", NULL, "ejt", "picture the board and each piece's route"},
	{'s', "size", "COLSxROWS", "", "size of boards that state none, up to 26x99"},
	{'u', "usaco", NULL, "s", "read the USACO format"},
	{'f', "files", NULL, "", "read CAMELOT.IN, write CAMELOT.OUT"},
	{'T', "threads", "N", "", "use at most N threads, 1 to 64"},
	{'c', "check", NULL, "etdufpg", "judge lines of: board, count, [square], [moves]"},
	{'p', "print", "FORMAT", "etjdfT", "write the boards unsolved, as line or usaco"},
	{'g', "generate", "COUNT", "etjdufT", "write random boards"},
	{'k', "knights", "MIN[-MAX]", "", "knights on each random board (0-7)"},
	{'r', "seed", "N", "", "make the random boards repeatable"},
	{'h', "help", NULL, "", "show this help"},
	{'V', "version", NULL, "", "show the version and the kernel in use"},
};

enum { KNOWN = sizeof known / sizeof known[0] };

void flags_write_help(Buffer *out)
{
	buffer_add_string(out,
	                  "Usage: camelot [option ...] [file ...]\n"
	                  "Print the fewest moves that gather a king and knights on one square.\n"
	                  "Input is one board a line: the king's square, then the knights'.\n\n");
	for (const Flag *flag = known; flag < known + KNOWN; flag++) {
		char name[32], line[128];
		snprintf(name, sizeof name, "%s%s%s", flag->name, flag->argument ? "=" : "",
		         flag->argument ? flag->argument : "");
		snprintf(line, sizeof line, "  -%c, --%-18s %s\n", flag->letter, name, flag->help);
		buffer_add_string(out, line);
	}
	buffer_add_string(out,
	                  "\n"
	                  "  echo D4A3A8H1H8 | camelot            prints 10\n"
	                  "  camelot -g 1 -s 12x10 | camelot -d   draws a random board\n"
	                  "Exit status: 0 done, 1 invalid board or wrong claim, 2 trouble. "
	                  "See camelot(1).\n");
}

// NULL if there is none.
static const Flag *flag_of(int letter)
{
	for (const Flag *flag = known; flag < known + KNOWN; flag++)
		if (flag->letter == letter)
			return flag;
	return NULL;
}

typedef struct {
	char letters[1 + 2 * KNOWN + 1];
	struct option names[KNOWN + 1];
} GetoptTables;

static GetoptTables getopt_tables(void)
{
	GetoptTables tables = {.letters = ":"};
	char *next = tables.letters + 1;
	for (int i = 0; i < KNOWN; i++) {
		*next++ = known[i].letter;
		if (known[i].argument)
			*next++ = ':';
		tables.names[i] =
			(struct option){known[i].name, known[i].argument ? required_argument : no_argument,
		                    NULL, known[i].letter};
	}
	return tables;
}

// What getopt_long left behind when it first objected. Whether it returned ':' or '?' is left out,
// since systems disagree on that.
typedef struct {
	int letter;
	const char *word;
} Misuse;

// A letter outside ASCII is refused at its first byte, before getopt_long has left its word.
static const char *refused_word(char **argv)
{
	const bool is_foreign = optopt < 0 || optopt >= 0x80;
	return argv[is_foreign && argv[optind] && argv[optind][0] == '-' ? optind : optind - 1];
}

static bool report_misuse(Misuse misuse)
{
	const Flag *const flag = flag_of(misuse.letter);
	if (flag && flag->argument)
		diag("--%s needs a value: %s (see --help)", flag->name, flag->argument);
	else if (flag)
		diag("--%s takes no value (see --help)", flag->name);
	else if (misuse.letter > 0 && misuse.letter < 0x80)
		diag("unknown option -%c (see --help)", misuse.letter);
	else
		diag("unknown or ambiguous option %s (see --help)%s", misuse.word,
		     note_code_point(span_of(misuse.word)).text);
	return false;
}

static bool has(const Flags *flags, char letter)
{
	return flags->value[(int)letter] != NULL;
}

static bool check_combination(const Flags *flags)
{
	for (const Flag *flag = known; flag < known + KNOWN; flag++) {
		if (!has(flags, flag->letter))
			continue;
		for (const char *other = flag->excludes; *other; other++)
			if (has(flags, *other)) {
				diag("--%s cannot be used with --%s", flag->name, flag_of(*other)->name);
				return false;
			}
		if (strchr("kr", flag->letter) && !has(flags, 'g')) {
			diag("--%s goes only with --generate", flag->name);
			return false;
		}
		if (strchr("fg", flag->letter) && flags->operands[0]) {
			diag("--%s takes no file, but got '%s'", flag->name, flags->operands[0]);
			return false;
		}
	}
	return true;
}

bool flags_read(Flags *flags, int argc, char **argv)
{
	const GetoptTables tables = getopt_tables();
	Misuse misuse = {0};
	*flags = (Flags){0};
	opterr = 0;
	for (int found; (found = getopt_long(argc, argv, tables.letters, tables.names, NULL)) != -1;) {
		const Flag *const flag = flag_of(found);
		if (flag)
			flags->value[found] = flag->argument ? optarg : "";
		else if (!misuse.word)
			misuse = (Misuse){optopt, refused_word(argv)};
	}
	flags->operands = argv + (optind < argc ? optind : argc);
	if (has(flags, 'h') || has(flags, 'V'))
		return true;
	return misuse.word ? report_misuse(misuse) : check_combination(flags);
}
