// Copies the command's words, and points programs and source files at their scratch copies.
#include "tester/run/command.h"

#include "cli/diag.h"

#include <stdio.h>
#include <sys/stat.h>

// Whether the word leads from the scratch directory back to a file in the user's own, and the
// scratch directory has that file too. Only a regular file counts, so no pipe or device is read.
static bool names_original(const char *word, int scratch)
{
	char path[PATH_MAX];
	snprintf(path, sizeof path, "%.*s.", (int)(last_part(word) - word), word);
	struct stat file, directory, current;
	return fstatat(scratch, last_part(word), &file, 0) == 0 && S_ISREG(file.st_mode) &&
	       fstatat(scratch, path, &directory, 0) == 0 && stat(".", &current) == 0 &&
	       directory.st_dev == current.st_dev && directory.st_ino == current.st_ino;
}

// Names the copy by an absolute path, since the program may change its directory.
static char *word_in_scratch(const char *word, bool is_program, int scratch)
{
	char copy[3 * PATH_MAX];
	snprintf(copy, sizeof copy, "%s/%s", getenv("PWD"), last_part(word));
	const bool means_copy = names_original(word, scratch) && (is_program || is_code(copy));
	return must_have(strdup(means_copy ? copy : word));
}

Command command_new(const Options *options, int scratch)
{
	size_t count = 0;
	while (options->command[count])
		count++;
	char **const words = must_have(calloc(count + 1, sizeof *words));
	for (size_t i = 0; i < count; i++)
		words[i] = word_in_scratch(options->command[i], i == 0, scratch);
	return (Command){word_in_scratch(options->program.path, true, scratch), words};
}

void command_free(const Command *command)
{
	for (char **word = command->words; *word; word++)
		free(*word);
	free(command->words);
	free(command->path);
}
