// Writes the input files, and reads an output file without trusting it.
#include "tester/run/task_files.h"

#include "cli/diag.h"
#include "stream/io.h"

#include <errno.h>
#include <fcntl.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_ANSWER = LARGEST_ANSWER_MIB << 20 };

const char *input_file_name(bool is_usaco)
{
	return is_usaco ? "camelot.in" : "CAMELOT.IN";
}

const char *output_file_name(bool is_usaco)
{
	return is_usaco ? "camelot.out" : "CAMELOT.OUT";
}

bool is_task_file(const char *name)
{
	return strcasecmp(name, input_file_name(true)) == 0 ||
	       strcasecmp(name, output_file_name(true)) == 0;
}

// Writes a new file. Where case is ignored, both names are one file, so EEXIST is no error.
static void write_file(int directory, const char *name, Span text)
{
	const int fd = openat(directory, name, O_WRONLY | O_CREAT | O_EXCL, 0666);
	if (fd < 0 && errno == EEXIST)
		return;
	if (fd < 0 || !io_write_all(fd, text) || close(fd) != 0)
		DIE("cannot write %s in the scratch directory: %s", name, strerror(errno));
}

// Makes the second name a link where that is possible, since a link costs less than a file.
int task_files_write_input(int directory, Span text)
{
	const char *const first = input_file_name(false), *const second = input_file_name(true);
	write_file(directory, first, text);
	if (linkat(directory, first, directory, second, 0) != 0)
		write_file(directory, second, text);
	return openat(directory, first, O_RDONLY | O_CLOEXEC);
}

int task_files_write_usaco_input(int directory, Span text)
{
	write_file(directory, input_file_name(true), text);
	return open("/dev/null", O_RDONLY | O_CLOEXEC);
}

const char *task_files_find_flood(int directory)
{
	const char *const names[] = {output_file_name(false), output_file_name(true)};
	struct stat status;
	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (fstatat(directory, names[i], &status, AT_SYMLINK_NOFOLLOW) == 0 &&
		    status.st_size > LARGEST_ANSWER)
			return names[i];
	return NULL;
}

// Reads a file only if it is regular. The program may have made a pipe that would never end.
static bool read_regular_file(int directory, const char *name, Capture *answer)
{
	const int fd = openat(directory, name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
	if (fd < 0)
		return false;
	struct stat status;
	const bool is_regular = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
	if (is_regular) {
		ssize_t count = 1;
		for (ssize_t total = 0; count > 0 && total < LARGEST_ANSWER; total += count)
			count = io_pass_on(fd, capture_sink(answer));
	}
	close(fd);
	return is_regular;
}

// Tries both names. If there are two files, the one that this form's judge would read counts.
const char *task_files_read_answer(int directory, bool is_usaco, Capture *answer)
{
	const char *const names[] = {output_file_name(is_usaco), output_file_name(!is_usaco)};
	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (read_regular_file(directory, names[i], answer))
			return names[i];
	return NULL;
}
