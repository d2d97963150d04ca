// Reads a command line by a program's table of flags, which also gives its help.
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "base/compiler.h"
#include "core/board.h"

enum { MOST_FLAGS = 32 };

typedef struct Flag {
	char letter;
	const char *name, *help;
	const char *argument; // its name in the help, or NULL for a switch
	// Stores the last value given. Flags are taken in the table's order.
	void (*take)(void *options, const struct Flag *flag, const char *value);
	const char *excludes; // These letters cannot come with it. Only one of a pair lists the other.
	char requires;        // the letter that must come with it, or 0
	bool takes_no_file;
	const char *heading; // of the group that it starts in the help
} Flag;

typedef struct {
	const char *usage, *epilogue; // the help before and after the flags
	const Flag *flags;            // ends with an empty one
	bool ends_at_operand;         // Flags after the first operand belong to another program.
} Syntax;

typedef struct {
	const char *values[128]; // by letter: "" for a switch, NULL if absent
	char *const *operands;   // ends with NULL
} Arguments;

// Ends the program on wrong usage, or after answering -h or -V.
Arguments flags_parse(const Syntax *syntax, void *options, int argc, char **argv);

// Whether all of these flags were given.
bool arguments_have(const Arguments *arguments, const char *letters);

// Returns NULL if there is no such flag.
const Flag *flag_of(const Syntax *syntax, int letter);

// Ends the program, because the flags with these letters cannot be used together.
_Noreturn void flags_refuse_pair(const Syntax *syntax, char letter, char other);

// Each of these reads a flag's value, or ends the program.
uint64_t flag_number(const Flag *flag, const char *value, uint64_t least, uint64_t most);
Size flag_size(const Flag *flag, const char *value);
PRINTF_LIKE(3, 4)
_Noreturn void flag_refuse(const Flag *flag, const char *value, const char *wanted, ...);

// Returns the end of the digits that start `text`, or NULL.
const char *take_number(const char *text, uint64_t *number);

#endif
