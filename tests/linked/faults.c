// Linked into either program in place of these libc functions, to make them misbehave on request:
//
//   FAULT_CHUNK=N       move at most N bytes a call, and interrupt every other call
//   FAULT_READ_AFTER=N  fail one read, after N bytes
//   FAULT_DISK_FULL=1   fail to write to a file that the program opened
//   FAULT_CLOSE=1       fail to close
//   FAULT_NO_SYNC=1     answer fsync with ENOTSUP
//   FAULT_UNLINK=1      fail to delete
//   FAULT_STORE=N       store just N bytes of the temporary file, with no error, as GVFS can
//   FAULT_SHORT=N       show the end of that file after N bytes, as sshfs does for a refused read
//   FAULT_RENAME=1      fail to rename, so that the output of -f is copied
//   FAULT_RENAME_DROP=1 rename but report a failure, as sshfs does when its link drops
//   FAULT_COPY_SOURCE=1 fail to open the temporary file for reading, which the copy needs
//   FAULT_COPY_SHORT=N  show the end of that file after N bytes, but only to the copy
//   FAULT_COPY_OPEN=N   fail to open the target of that copy, with this errno
//   FAULT_COPY_DROP=N   empty that target but fail to open it, with this errno, as sshfs can
//   FAULT_COPY_GONE=1   delete that target after stat; as on sshfs, only O_EXCL can make it again
//   FAULT_COPY_WRITE=N  fail to write that copy, with this errno
//   FAULT_COPY_STORE=N  leave that copy N bytes long, with no error
//   FAULT_COPY_SYNC=1   fail to sync that copy
//   FAULT_COPY_CLOSE=1  fail to close that copy
//   FAULT_COPY_SIGNAL=N raise this signal before each write of that copy
//   FAULT_COPY_SEEK=1   fail to seek in that copy, as on a GVFS mount of FTP (on Linux)
//   FAULT_NO_SEEK=1     fail to seek in any file (on Linux)
//   FAULT_NO_ACLS=1     fail to read an ACL, as a file system without them does (on Linux)
//   FAULT_HIDE_ACLS=1   show no ACL on any file, and fail to remove one, as sshfs does (on Linux)
//   FAULT_ONE_MODE=N    show this octal mode for every file, as sshfs -o umask= does (on Linux)
//   FAULT_ONE_OWNER=1   show every file as the user's own, as sshfs -o uid=,gid= does (on Linux)
//   FAULT_PROFILER=1    handle SIGPROF from the start and raise it at each read, as -pg may
//
// No thread can start, and each attempt is logged. Nothing is really synced. An open file cannot be
// renamed, as in VirtualBox's folders. No ACL can be set, and a new file has none to remove.
#undef _FORTIFY_SOURCE // it defines read itself
// NOLINTNEXTLINE(bugprone-reserved-identifier): libc shows AT_EMPTY_PATH only under this name
#define _GNU_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#include <sys/xattr.h>
#endif

static size_t setting(const char *name, size_t fallback)
{
	const char *const value = getenv(name);
	return value ? strtoul(value, NULL, 10) : fallback;
}

static int fail(int error)
{
	errno = error;
	return -1;
}

static size_t at_most(size_t size, size_t limit)
{
	return size < limit ? size : limit;
}

static bool is_interrupted(void)
{
	static unsigned calls;
	return getenv("FAULT_CHUNK") && calls++ % 2 == 0;
}

static void count_tick(int number)
{
	(void)number;
}

__attribute__((constructor)) static void start_profiler(void)
{
	if (getenv("FAULT_PROFILER"))
		sigaction(SIGPROF, &(struct sigaction){.sa_handler = count_tick}, NULL);
}

// The latest descriptors that write and read the temporary file, and the one that the copy reads.
static int temporary_writer = -1, temporary_reader = -1, copy_source = -1;
static size_t temporary_offset; // how far temporary_reader has read

// Returns how many more bytes the descriptor may give before it shows a false end of the file.
static size_t bytes_before_end(int fd)
{
	const char *const fault = fd == copy_source ? "FAULT_COPY_SHORT" : "FAULT_SHORT";
	return fd == temporary_reader ? setting(fault, SIZE_MAX) - temporary_offset : SIZE_MAX;
}

ssize_t read(int fd, void *bytes, size_t size)
{
	if (getenv("FAULT_PROFILER"))
		raise(SIGPROF);
	static size_t total;
	static bool has_failed;
	const size_t left = has_failed ? SIZE_MAX : setting("FAULT_READ_AFTER", SIZE_MAX) - total;
	if (left == 0) {
		has_failed = true;
		return fail(EIO);
	}
	if (is_interrupted())
		return fail(EINTR);
	size = at_most(size, bytes_before_end(fd));
	size = at_most(size, at_most(left, setting("FAULT_CHUNK", SIZE_MAX)));
	const ssize_t count = readv(fd, &(struct iovec){bytes, size}, 1);
	total += count > 0 ? (size_t)count : 0;
	temporary_offset += count > 0 && fd == temporary_reader ? (size_t)count : 0;
	return count;
}

// Whether these flags open the target of the copy. That is the only file which the program opens
// just for writing.
static bool opens_copy(int flags)
{
	return (flags & O_ACCMODE) == O_WRONLY;
}

// Whether the fault is asked for, and the descriptor is the target of the copy.
static bool hits_copy(const char *fault, int fd)
{
	return getenv(fault) && fd > STDERR_FILENO && opens_copy(fcntl(fd, F_GETFL));
}

// Notes what a new descriptor is for. The copy opens its source just before its target.
static void note_descriptor(int fd, const char *path, int flags)
{
	if (opens_copy(flags)) {
		copy_source = temporary_reader;
	} else if (strstr(path, ".camelot-") && flags & O_CREAT) {
		temporary_writer = fd;
	} else if (strstr(path, ".camelot-")) {
		temporary_reader = fd;
		temporary_offset = 0;
	}
}

// Returns the errno of FAULT_COPY_OPEN. As on a real system, O_EXCL finds that a file exists before
// anything else can go wrong, unless the fault is that the file seems to be missing.
static int error_of_copy_open(const char *path, int flags)
{
	const int error = (int)setting("FAULT_COPY_OPEN", 0);
	return flags & O_EXCL && error != ENOENT && access(path, F_OK) == 0 ? EEXIST : error;
}

int open(const char *path, int flags, ...)
{
	va_list rest;
	va_start(rest, flags);
	const int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
	va_end(rest);
	const bool opens_source = (flags & O_ACCMODE) == O_RDONLY && strstr(path, ".camelot-");
	if (getenv("FAULT_COPY_SOURCE") && opens_source)
		return fail(EIO);
	if (getenv("FAULT_COPY_OPEN") && opens_copy(flags))
		return fail(error_of_copy_open(path, flags));
	if (getenv("FAULT_COPY_GONE") && opens_copy(flags) && !(flags & O_EXCL)) {
		unlink(path);
		return fail(ENOENT);
	}
	const int fd = openat(AT_FDCWD, path, flags, mode);
	note_descriptor(fd, path, flags);
	return getenv("FAULT_COPY_DROP") && opens_copy(flags) ? fail((int)setting("FAULT_COPY_DROP", 0))
	                                                      : fd;
}

ssize_t write(int fd, const void *bytes, size_t size)
{
	if (hits_copy("FAULT_COPY_SIGNAL", fd))
		raise((int)setting("FAULT_COPY_SIGNAL", 0));
	if (hits_copy("FAULT_COPY_WRITE", fd))
		return fail((int)setting("FAULT_COPY_WRITE", 0));
	if (fd > STDERR_FILENO && getenv("FAULT_DISK_FULL"))
		return fail(ENOSPC);
	if (is_interrupted())
		return fail(EINTR);
	size = at_most(size, setting("FAULT_CHUNK", SIZE_MAX));
	return writev(fd, &(struct iovec){(void *)bytes, size}, 1);
}

int fsync(int fd)
{
	if (hits_copy("FAULT_COPY_SYNC", fd))
		return fail(ENOSPC);
	return getenv("FAULT_NO_SYNC") ? fail(ENOTSUP) : 0;
}

// Gives a file that was written the length that a fault asks for.
static void store_wrongly(int fd)
{
	const char *const fault = fd == temporary_writer ? "FAULT_STORE" : "FAULT_COPY_STORE";
	const bool is_hit = fd == temporary_writer || (copy_source >= 0 && hits_copy(fault, fd));
	if (is_hit && getenv(fault) && ftruncate(fd, (off_t)setting(fault, 0)) != 0)
		abort();
}

// Closes the file by putting a directory in its place, since libc's own close is out of reach.
int close(int fd)
{
	const bool fails = getenv("FAULT_CLOSE") || hits_copy("FAULT_COPY_CLOSE", fd);
	store_wrongly(fd);
	dup2(open("/", O_RDONLY), fd);
	return fails ? fail(EIO) : 0;
}

static bool is_open(const char *path)
{
	struct stat named, opened;
	for (int fd = 0; fd < 256 && stat(path, &named) == 0; fd++)
		if (fstat(fd, &opened) == 0 && opened.st_dev == named.st_dev &&
		    opened.st_ino == named.st_ino)
			return true;
	return false;
}

int rename(const char *from, const char *to)
{
	if (is_open(from))
		return fail(ETXTBSY);
	if (getenv("FAULT_RENAME"))
		return fail(EBUSY);
	const int result = renameat(AT_FDCWD, from, AT_FDCWD, to);
	return getenv("FAULT_RENAME_DROP") ? fail(EIO) : result;
}

int unlink(const char *path)
{
	return getenv("FAULT_UNLINK") ? fail(EPERM) : unlinkat(AT_FDCWD, path, 0);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libc fixes the signature
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *argument)
{
	(void)thread, (void)attributes, (void)run, (void)argument;
	fputs("thread refused\n", stderr);
	return EAGAIN;
}

#ifdef __linux__
off_t lseek(int fd, off_t offset, int whence)
{
	if (getenv("FAULT_NO_SEEK") || hits_copy("FAULT_COPY_SEEK", fd))
		return fail(ESPIPE);
	return syscall(SYS_lseek, fd, (long)offset, whence);
}

static int show_file(int fd, const char *path, struct stat *file, int flags)
{
	const int result = fstatat(fd, path, file, flags);
	const char *const mode = getenv("FAULT_ONE_MODE");
	if (result == 0 && mode)
		file->st_mode = (file->st_mode & S_IFMT) | (mode_t)strtoul(mode, NULL, 8);
	if (result == 0 && getenv("FAULT_ONE_OWNER")) {
		file->st_uid = geteuid();
		file->st_gid = getegid();
	}
	return result;
}

int stat(const char *path, struct stat *file)
{
	return show_file(AT_FDCWD, path, file, 0);
}

int fstat(int fd, struct stat *file)
{
	return show_file(fd, "", file, AT_EMPTY_PATH);
}

ssize_t getxattr(const char *path, const char *name, void *value, size_t size)
{
	if (getenv("FAULT_HIDE_ACLS"))
		return fail(ENODATA);
	return getenv("FAULT_NO_ACLS") ? fail(ENOTSUP) : lgetxattr(path, name, value, size);
}

int fsetxattr(int fd, const char *name, const void *value, size_t size, int flags)
{
	(void)fd, (void)name, (void)value, (void)size, (void)flags;
	return fail(ENOSPC);
}

int fremovexattr(int fd, const char *name)
{
	(void)fd, (void)name;
	return fail(getenv("FAULT_HIDE_ACLS") ? ENOTSUP : ENODATA);
}
#endif
