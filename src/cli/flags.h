// Reads a command line by a program's table of flags, which also gives its help.
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "base/text.h"
#include "core/board.h"

enum { MOST_FLAGS = 32 };

typedef struct {
	char letter;
	const char *name, *help;
	const char *argument; // its name in the help, or NULL for a switch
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
	const Syntax *syntax;
	const char *name;        // by which the program was called
	const char *values[128]; // the last for each letter: "" for a switch, NULL if absent
	bool is_repeated[128];   // for each letter
	char *const *operands;   // ends with NULL
	bool has_separator;      // The flags were ended by "--".
} Arguments;

// Ends the program on wrong usage, or after answering -h or -V.
Arguments flags_parse(const Syntax *syntax, int argc, char **argv);

// Whether all of these flags were given.
bool arguments_have(const Arguments *arguments, const char *letters);

// Each returns a flag's value, or `usual` if it was not given. A bad value ends the program.
uint64_t flag_number(const Arguments *arguments, char letter, uint64_t usual, uint64_t least,
                     uint64_t most);
Size flag_size(const Arguments *arguments, char letter, Size usual);

// These end the program: a flag's value is not what is wanted, or two flags cannot go together.
_Noreturn void flag_refuse(const Arguments *arguments, char letter, Text wanted);
_Noreturn void flags_refuse_pair(const Arguments *arguments, char letter, char other);

// Reads the digits that start `text`, and returns their end, or NULL if there are none or too many.
const char *take_number(const char *text, uint64_t *number);

#endif
