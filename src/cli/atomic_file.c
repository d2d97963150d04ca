// Finds the real target, guards the temporary file beside it, and renames or copies that.
#include "cli/atomic_file.h"

#include "base/text.h"
#include "cli/diag.h"
#include "cli/seed.h"
#include "cli/signals.h"
#include "generate/random.h"
#include "stream/io.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

enum { MOST_LINKS = 40, MOST_NAMES = 10000, PRIVATE_MODE = 0600 };

// These are global because a signal handler cannot be given a context. Both are filled once, and
// the second is emptied if its file must stay.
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

// Follows links to the real target. Unlike realpath, it can reach a file that does not exist yet.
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

// Returns why an existing file must not be replaced, or NULL. A rename would replace a read-only
// file or a device without complaint. The mode is checked because root passes every access check.
static const char *objection_to(const struct stat *file)
{
	if (!S_ISREG(file->st_mode))
		return "not a regular file";
	return file->st_mode & 0222 && access(target_path, W_OK) == 0 ? NULL : "read-only";
}

#ifdef __linux__
// Gives the new file the target's ACL. If the target has none, this removes any that the new file
// got from its directory. It fails on a mount without ACLs, such as sshfs, whose server may hold an
// ACL, an owner or a mode that cannot be seen from here.
static bool copy_acl(int fd)
{
	static const char name[] = "system.posix_acl_access";
	char acl[1 << 16]; // Linux allows no larger attribute.
	const ssize_t size = getxattr(target_path, name, acl, sizeof acl);
	if (size >= 0)
		return fsetxattr(fd, name, acl, (size_t)size, 0) == 0;
	return errno == ENODATA && (fremovexattr(fd, name) == 0 || errno == ENODATA);
}
#else
// Fails, since only Linux's ACLs can be read here, and the target may have one of another kind.
static bool copy_acl(int fd)
{
	(void)fd;
	return false;
}
#endif

// Whether the private temporary file reads back as private. If not, the file system shows modes of
// its own, as sshfs can, and to write one of those back could open a file to everyone.
static bool can_trust_modes(int fd)
{
	struct stat file;
	return fstat(fd, &file) == 0 && (file.st_mode & 0777) == PRIVATE_MODE;
}

// Returns whether the new file has taken the old one's owner, group, ACL and mode. The mode comes
// last, so that the file stays private if another step fails. The result is read back, since a
// system may ignore a part of what it was asked for.
static bool take_over_rights(int fd, const struct stat *old)
{
	struct stat now;
	return fchown(fd, old->st_uid, old->st_gid) == 0 && copy_acl(fd) &&
	       fchmod(fd, old->st_mode & 07777) == 0 && fstat(fd, &now) == 0 &&
	       now.st_uid == old->st_uid && now.st_gid == old->st_gid && now.st_mode == old->st_mode;
}

// Makes all signals wait, and returns the mask that was in force before.
static sigset_t block_signals(void)
{
	sigset_t all, before;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);
	return before;
}

bool atomic_file_choose(Output *output, const char *name)
{
	*output = (Output){.name = name, .is_atomic = true};
	if (!find_target(name))
		return output_complain(output);
	const bool exists = stat(target_path, &output->file) == 0;
	const char *const objection = exists ? objection_to(&output->file) : NULL;
	if (objection)
		diag("cannot write %s: it is %s, and is left as it was", name, objection);
	return !objection;
}

// Makes a file beside the target, under a name that is free. Unlike mkstemp, it takes a mode.
static int create_temporary(mode_t mode)
{
	Random random = {fresh_seed()};
	memcpy(temporary_path, target_path, PATH_MAX);
	for (unsigned i = 0; i < MOST_NAMES; i++) {
		const Text name = text_of(".camelot-%06x", random_word(&random) >> 8);
		if (!set_last_part(temporary_path, name.text))
			return -1;
		const int fd = open(temporary_path, O_RDWR | O_CREAT | O_EXCL, mode);
		if (fd >= 0 || errno != EEXIST)
			return fd;
	}
	return -1;
}

// Makes the temporary file. That is private until it takes an old file's rights. With no old file,
// the umask or the directory's ACL decides them, as for a shell. Signals are blocked meanwhile, or
// one could come before the handler that removes the file is set.
bool atomic_file_open(Output *output)
{
	const sigset_t before = block_signals();
	output->fd = create_temporary(S_ISREG(output->file.st_mode) ? PRIVATE_MODE : 0666);
	if (output->fd >= 0) {
		atexit(remove_temporary);
		signals_handle_fatal(remove_temporary_and_die);
	}
	sigprocmask(SIG_SETMASK, &before, NULL);
	return output->fd >= 0;
}

// Returns whether the file gives back exactly `size` bytes, and sets errno if not. The bytes are
// read, since a mount may answer stat from a cache, and may be unable to seek. A file that cannot
// be opened, such as a write-only one, is trusted.
static bool reads_back(const char *path, off_t size)
{
	const int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
	if (fd < 0)
		return true;
	char bytes[1 << 16];
	for (ssize_t count; (count = io_read(fd, bytes, sizeof bytes)) > 0;)
		size -= count;
	close(fd);
	errno = EIO;
	return size == 0;
}

// Closes the file, and returns whether the `size` bytes that it should hold have reached the disk.
// It is read back, since a mount can lose bytes with no error, as GVFS does on a full FTP server.
static bool store(int fd, const char *path, off_t size)
{
	return (fsync(fd) == 0 || errno == EINVAL || errno == ENOTSUP) && io_close(fd) &&
	       reads_back(path, size);
}

// Opens the temporary file for reading, even if it has taken a mode that forbids that.
static int reopen_temporary(void)
{
	const bool is_readable =
		access(temporary_path, R_OK) == 0 ||
		fchmodat(AT_FDCWD, temporary_path, PRIVATE_MODE, AT_SYMLINK_NOFOLLOW) == 0;
	return is_readable ? open(temporary_path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK) : -1;
}

// Copies the temporary file into the target. Signals wait, so that none leaves it half written. If
// the copy fails and the target may have been emptied, the temporary file stays, since it alone
// holds the whole output.
static bool copy_into_target(const Output *output)
{
	const sigset_t before = block_signals();
	// An old file gets no O_CREAT, which Linux may refuse for another user's file, as in /tmp.
	// The cache of sshfs may still show a file that is gone, and then only O_EXCL makes it anew.
	const int writing = O_WRONLY | O_TRUNC | O_NOFOLLOW | O_NONBLOCK;
	const int from = reopen_temporary();
	int to = from < 0 ? -1 : open(target_path, writing);
	if (from >= 0 && to < 0 && errno == ENOENT)
		to = open(target_path, writing | O_CREAT | O_EXCL, 0666);
	const bool is_copied =
		to >= 0 && io_copy(from, to) && store(to, target_path, output->bytes_written);
	// Over a network, a call can fail and still have been done: a rename may have moved the
	// temporary file, and an open may have emptied the target. Only EACCES shows a refusal, since
	// sshfs gives EPERM for any general failure.
	if (from < 0) {
		output_complain(&(Output){.name = output->name}); // This gives only the cause.
	} else if (to < 0 && errno == EACCES) {
		output_complain(output);
	} else if (!is_copied) {
		diag("cannot write %s: %s; it may be incomplete, but the whole output is in %s",
		     output->name, strerror(errno), temporary_path);
		temporary_path[0] = '\0';
	}
	close(from);
	sigprocmask(SIG_SETMASK, &before, NULL);
	return is_copied;
}

// Renames or copies the temporary file. It looks at the target anew, since the rights of that may
// have changed while the output was written. Some file systems rename only a file that is closed.
bool atomic_file_commit(const Output *output)
{
	struct stat old;
	const bool exists = stat(target_path, &old) == 0;
	const bool may_rename =
		!exists || (can_trust_modes(output->fd) && take_over_rights(output->fd, &old));
	if (!store(output->fd, temporary_path, output->bytes_written))
		return output_complain(output);
	if (may_rename && rename(temporary_path, target_path) == 0)
		return true;
	return copy_into_target(output);
}
