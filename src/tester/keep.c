// Checks the target of --keep, and writes it.
#include "tester/keep.h"

#include "cli/atomic_file.h"
#include "cli/diag.h"
#include "stream/io.h"
#include "tester/run/judge.h"
#include "tester/run/task_files.h"

#include <fcntl.h>
#include <strings.h>
#include <unistd.h>

static bool is_named_by(const struct stat *target, const char *path)
{
	struct stat file;
	return stat(path, &file) == 0 && is_same_file(&file, target);
}

// Returns what else the target is to this test, or NULL. A program may be given the task's own
// input as an argument, and that is just the file to keep a board in.
static const char *other_role(const struct stat *target, const Options *options,
                              uint64_t board_count)
{
	if (is_named_by(target, options->program.path))
		return "the program to test";
	for (char *const *argument = options->command + 1; *argument; argument++)
		if (is_named_by(target, *argument) &&
		    strcasecmp(last_part(*argument), input_file_name(true)) != 0)
			return "an argument of the command";
	const char *const boards = options->boards_path;
	if (board_count > 1 &&
	    (strcmp(boards, "-") == 0 ? is_open_as(target, STDIN_FILENO) : is_named_by(target, boards)))
		return "the file of --boards, which holds more than one board";
	return NULL;
}

void keep_check_target(const Options *options, uint64_t board_count)
{
	struct stat target;
	if (!options->keep_path || stat(options->keep_path, &target) != 0)
		return;
	const char *const role = other_role(&target, options, board_count);
	if (role)
		DIE("--keep would replace %s, but that is %s (name another file)", options->keep_path,
		    role);
}

// Replaces the file whole, but writes a device or a pipe in place. So it does with the file that
// standard output goes to, since the report would be lost with it.
bool keep_input(const Options *options, const Board *board)
{
	char storage[BOARD_ROOM];
	const Span input = input_text(input_format(options->is_usaco), board, storage);
	const char *const path = options->keep_path;
	Output output = {.name = path};
	struct stat target;
	if (stat(path, &target) == 0 &&
	    (!S_ISREG(target.st_mode) || is_open_as(&target, STDOUT_FILENO))) {
		output.fd = open(path, O_WRONLY | O_TRUNC);
		return (output.fd >= 0 && io_write_all(output.fd, input) && io_close(output.fd)) ||
		       output_complain(&output);
	}
	if (!atomic_file_open(&output, path))
		return false;
	return io_write_all(output.fd, input) ? atomic_file_commit(&output) : output_complain(&output);
}
