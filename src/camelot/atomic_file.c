// Finds the real target, and guards the temporary file beside it.
#include "camelot/atomic_file.h"

#include "cli/diag.h"
#include "cli/signals.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

// These are global because a signal handler cannot be given a context. Both are filled once.
static char target_path[PATH_MAX], temporary_path[PATH_MAX];

static void remove_temporary(void)
{
	unlink(temporary_path);
}

static void remove_temporary_and_die(int number)
{
	remove_temporary();
	signal(number, SIG_DFL);
	raise(number);
}

// Replaces the last part of `path`, or all of it if `name` is absolute.
static bool set_last_part(char path[static PATH_MAX], const char *name)
{
	char *const slash = strrchr(path, '/');
	const size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
	errno = ENAMETOOLONG;
	return (size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept;
}

// Unlike realpath, this follows a link to a file that does not exist yet.
static bool find_target(const char *name)
{
	char link[PATH_MAX];
	for (int links = 0; links <= MOST_LINKS; links++, name = link) {
		if (!set_last_part(target_path, name))
			return false;
		const ssize_t length = readlink(target_path, link, sizeof link - 1);
		if (length < 0)
			return errno == EINVAL || errno == ENOENT;
		link[length] = '\0';
	}
	errno = ELOOP;
	return false;
}

// Returns the mode that the new file should have, and notes the old file in the output.
static mode_t mode_for(Output *output)
{
	if (stat(target_path, &output->file) != 0) {
		const mode_t mask = umask(0);
		umask(mask);
		return 0666 & ~mask;
	}
	// A rename would replace a read-only file or a device without complaint, so they are refused
	// here. The mode is checked too, because root passes every access check.
	const bool is_read_only = !(output->file.st_mode & 0222) || access(target_path, W_OK) != 0;
	if (!S_ISREG(output->file.st_mode) || is_read_only)
		DIE("cannot write %s: it is %s, and is left as it was", output->name,
		    S_ISREG(output->file.st_mode) ? "read-only" : "not a regular file");
	return output->file.st_mode & 07777;
}

// Signals are blocked meanwhile, or one could come before the handler that removes the file is set.
static int create_temporary(void)
{
	memcpy(temporary_path, target_path, PATH_MAX);
	if (!set_last_part(temporary_path, ".camelot-XXXXXX"))
		return -1;
	sigset_t all, before;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);
	const int fd = mkstemp(temporary_path);
	if (fd >= 0) {
		atexit(remove_temporary);
		signals_handle_fatal(remove_temporary_and_die);
	}
	sigprocmask(SIG_SETMASK, &before, NULL);
	return fd;
}

Output atomic_file_open(const char *name)
{
	Output output = {.name = name, .is_atomic = true};
	if (!find_target(name))
		output_fail(&output);
	const mode_t mode = mode_for(&output);
	output.fd = create_temporary();
	if (output.fd < 0)
		output_fail(&output);
	fchmod(output.fd, mode); // This fails only where files have no modes, as on FAT.
	return output;
}

void atomic_file_commit(const Output *output)
{
	if (fsync(output->fd) != 0 && errno != EINVAL)
		output_fail(output);
	output_close(output);
	if (rename(temporary_path, target_path) != 0)
		output_fail(output);
}
