// Checks the target of --keep, and writes it.
#include "tester/keep.h"

#include "cli/atomic_file.h"
#include "cli/diag.h"
#include "cli/flags.h"
#include "stream/io.h"
#include "tester/run/judge.h"
#include "tester/run/task_files.h"

#include <errno.h>
#include <fcntl.h>
#include <regex.h>
#include <strings.h>
#include <unistd.h>

static bool is_named_by(const struct stat *target, const char *path)
{
	struct stat file;
	return stat(path, &file) == 0 && is_same_file(&file, target);
}

// Returns the descriptor that the path stands for, or -1. So that the report is not lost, that
// includes the file that standard output or standard error has open.
static int stream_at(const char *path)
{
	static const char *const directories[] = {"/dev/fd/", "/proc/self/fd/"};
	uint64_t number;
	const char *const name = last_part(path), *const end = take_number(name, &number);
	for (size_t i = 0; i < COUNT_OF(directories) && end && !*end && number <= INT_MAX; i++)
		if (strcmp(path, text_of("%s%s", directories[i], name).text) == 0)
			return (int)number;
	struct stat file = {0};
	stat(path, &file);
	if (strcmp(path, "/dev/stdout") == 0 || is_open_as(&file, STDOUT_FILENO))
		return STDOUT_FILENO;
	if (strcmp(path, "/dev/stderr") == 0 || is_open_as(&file, STDERR_FILENO))
		return STDERR_FILENO;
	return -1;
}

// Whether the file holds one board, laid out as keep_input writes it, and nothing else.
static bool holds_kept_board(const char *path, const struct stat *file)
{
	static const char layouts[] = "^(([A-H][1-8])+|[0-9]+ [0-9]+([ \n][A-Z] [0-9]+)+)\n$";
	char text[BOARD_ROOM + 1] = "";
	regex_t pattern;
	if (!S_ISREG(file->st_mode) || regcomp(&pattern, layouts, REG_EXTENDED | REG_NOSUB) != 0)
		return false;
	read_start(path, text, BOARD_ROOM);
	const bool is_board =
		(off_t)strlen(text) == file->st_size && regexec(&pattern, text, 0, NULL, 0) == 0;
	regfree(&pattern);
	return is_board;
}

// Whether the file has the name of source code, or is a link to one that has.
static bool is_source(const char *path)
{
	char real[PATH_MAX];
	return has_source_suffix(path) || (realpath(path, real) && has_source_suffix(real));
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
	if (target->st_size > 0 && stream_at(options->keep_path) < 0 && is_source(options->keep_path))
		return "source code, by its name";
	return NULL;
}

void keep_check_target(const Options *options, uint64_t board_count)
{
	struct stat target;
	if (!options->keep_path || stat(options->keep_path, &target) != 0)
		return;
	const char *const role = other_role(&target, options, board_count);
	if (role && !holds_kept_board(options->keep_path, &target))
		DIE("--keep would replace %s, but that is %s (name another file)", options->keep_path,
		    role);
}

static bool add_to_stream(const char *path, int fd, Span input)
{
	lseek(fd, 0, SEEK_END); // This fails on a pipe, where it is not needed.
	return io_write_all(fd, input) || output_complain(&(Output){.name = path});
}

static bool write_in_place(const char *path, Span input)
{
	const int fd = open(path, O_WRONLY | O_TRUNC);
	return (fd >= 0 && io_write_all(fd, input) && io_close(fd)) ||
	       output_complain(&(Output){.name = path});
}

// Replaces a file by way of a new one. The old one is written in place if it has other names, which
// a new file would lose, or if its directory allows no new file.
static bool write_file(const char *path, Span input)
{
	Output output;
	if (!atomic_file_choose(&output, path))
		return false;
	if (output.file.st_nlink > 1)
		return write_in_place(path, input);
	if (atomic_file_open(&output) && output_write(&output, input))
		return atomic_file_commit(&output);
	const bool exists = S_ISREG(output.file.st_mode);
	const bool has_failed_to_store =
		errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EIO;
	return exists && !has_failed_to_store ? write_in_place(path, input) : output_complain(&output);
}

Kept keep_input(const Options *options, const Board *board)
{
	char storage[BOARD_ROOM];
	const Span input = input_text((Input){.is_usaco = options->is_usaco}, board, storage);
	const char *const path = options->keep_path;
	const int stream = stream_at(path);
	struct stat target;
	if (stream >= 0)
		return add_to_stream(path, stream, input) ? KEPT_IN_STREAM : NOT_KEPT;
	if (stat(path, &target) == 0 && !S_ISREG(target.st_mode))
		return write_in_place(path, input) ? KEPT_IN_STREAM : NOT_KEPT;
	return write_file(path, input) ? KEPT_AS_FILE : NOT_KEPT;
}
