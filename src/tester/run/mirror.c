// Makes a mirror's entries, compares them with their originals, and removes them.
#include "tester/run/mirror.h"

#include "cli/diag.h"
#include "stream/io.h"
#include "tester/run/task_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec // macOS has its own name for this field of POSIX.
#endif

enum { PERMISSIONS = 0777 };

typedef struct {
	char text[2 * PATH_MAX];
} Path;

static Path path_in(const char *directory, const char *name)
{
	Path path;
	snprintf(path.text, sizeof path.text, "%s/%s", directory, name);
	return path;
}

static DIR *open_directory(int parent, const char *name)
{
	const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
	if (fd < 0)
		return NULL;
	return fdopendir(fd);
}

// Returns NULL at the end.
static const char *next_name(DIR *directory)
{
	for (const struct dirent *entry = readdir(directory); entry; entry = readdir(directory))
		if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
			return entry->d_name;
	return NULL;
}

// Removing entries while reading a directory may hide others, so it reads until none is left.
bool remove_tree(int parent, const char *name) // NOLINT(misc-no-recursion): it is a tree
{
	struct stat status;
	if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode))
		return unlinkat(parent, name, 0) == 0;
	const bool is_open_to_us = (status.st_mode & S_IRWXU) == S_IRWXU;
	if (!is_open_to_us && fchmodat(parent, name, S_IRWXU, 0) != 0)
		return false;
	DIR *const directory = open_directory(parent, name);
	if (!directory)
		return false;
	for (bool has_removed = true; has_removed; rewinddir(directory)) {
		has_removed = false;
		for (const char *entry = next_name(directory); entry; entry = next_name(directory))
			has_removed |= remove_tree(dirfd(directory), entry);
	}
	closedir(directory);
	return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

// The copy keeps the time of the last change, by which make decides what to rebuild.
static bool copy_contents(int from, int to, const struct stat *original)
{
	char bytes[1 << 16];
	ssize_t count = io_read(from, bytes, sizeof bytes);
	for (; count > 0; count = io_read(from, bytes, sizeof bytes))
		if (!io_write_all(to, (Span){bytes, bytes + count}))
			return false;
	const struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}, original->st_mtim};
	return count == 0 && fchmod(to, original->st_mode & PERMISSIONS) == 0 &&
	       futimens(to, times) == 0;
}

// This also fails for a program whose copy could not be run, as on a file system mounted noexec.
static bool copy_file(const char *path, const struct stat *original, int mirror, const char *name)
{
	const int from = open(path, O_RDONLY);
	if (from < 0)
		return false;
	const int to = openat(mirror, name, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
	const bool is_copied =
		to >= 0 && copy_contents(from, to, original) &&
		(!(original->st_mode & S_IXUSR) || faccessat(mirror, name, X_OK, 0) == 0);
	close(from);
	if (to >= 0)
		close(to);
	if (to >= 0 && !is_copied)
		unlinkat(mirror, name, 0);
	return is_copied;
}

static void add_entry(int mirror, const char *name, const char *path, off_t largest_copy)
{
	struct stat original;
	const bool is_small_file = lstat(path, &original) == 0 && S_ISREG(original.st_mode) &&
	                           original.st_size <= largest_copy;
	if (is_small_file && copy_file(path, &original, mirror, name))
		return;
	if (symlinkat(path, mirror, name) != 0)
		DIE("cannot put %s in the scratch directory: %s", name, strerror(errno));
}

// An origin that cannot be listed is left empty. The program will say so if it misses a file.
void mirror_fill(int mirror, const char *origin, off_t largest_copy)
{
	DIR *const directory = opendir(origin);
	if (!directory)
		return;
	struct stat status;
	for (const char *name = next_name(directory); name; name = next_name(directory))
		if (!is_task_file(name) && fstatat(mirror, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
			add_entry(mirror, name, path_in(origin, name).text, largest_copy);
	closedir(directory);
}

static bool is_link_to(int mirror, const char *name, const char *path)
{
	Path target;
	const ssize_t length = readlinkat(mirror, name, target.text, sizeof target.text);
	return length == (ssize_t)strlen(path) && memcmp(target.text, path, (size_t)length) == 0;
}

static bool is_newer(const struct stat *a, const struct stat *b)
{
	if (a->st_mtim.tv_sec != b->st_mtim.tv_sec)
		return a->st_mtim.tv_sec > b->st_mtim.tv_sec;
	return a->st_mtim.tv_nsec > b->st_mtim.tv_nsec;
}

static bool is_copy_of(const struct stat *copy, const struct stat *original)
{
	return S_ISREG(copy->st_mode) && copy->st_size == original->st_size &&
	       (copy->st_mode & PERMISSIONS) == (original->st_mode & PERMISSIONS) &&
	       !is_newer(copy, original) && !is_newer(original, copy);
}

static void add_name(FileNames *names, const char *name)
{
	const size_t used = strlen(names->text), room = sizeof names->text - used;
	if ((size_t)snprintf(names->text + used, room, "%s%s", used ? ", " : "", name) >= room)
		names->text[used] = '\0';
}

static void prune_entry(int mirror, const char *name, const char *path, FileNames *written)
{
	struct stat entry, original;
	if (is_link_to(mirror, name, path) || fstatat(mirror, name, &entry, AT_SYMLINK_NOFOLLOW) != 0)
		return;
	const bool has_original = lstat(path, &original) == 0;
	if (has_original && is_copy_of(&entry, &original))
		return;
	// Where the original is the newer one, the user changed it, and the program wrote nothing.
	if (S_ISREG(entry.st_mode) && (!has_original || is_newer(&entry, &original)))
		add_name(written, name);
	remove_tree(mirror, name);
}

FileNames mirror_prune(int mirror, const char *origin)
{
	FileNames written = {""};
	fchmod(mirror, S_IRWXU);
	DIR *const directory = open_directory(mirror, ".");
	if (!directory)
		return written;
	for (const char *name = next_name(directory); name; name = next_name(directory))
		if (is_task_file(name))
			remove_tree(mirror, name);
		else
			prune_entry(mirror, name, path_in(origin, name).text, &written);
	closedir(directory);
	return written;
}
