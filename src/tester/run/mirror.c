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

enum {
	MOST_COPIES = 1000,
	FEW_ENTRIES = 100, // Checking this many after each run costs next to nothing.
	BLOCK_SIZE = 4096, // A copy takes up to this much more space than its length.
	PERMISSIONS = 0777,
};

// An entry of the origin.
typedef struct {
	char name[sizeof((struct dirent *)0)->d_name];
	struct stat status;
} Original;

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
	return fd < 0 ? NULL : fdopendir(fd);
}

// Returns NULL at the end.
static const char *next_name(DIR *directory)
{
	for (const struct dirent *entry = readdir(directory); entry; entry = readdir(directory))
		if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
			return entry->d_name;
	return NULL;
}

// Reads a directory again until nothing is left, since removing entries meanwhile may hide others.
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

// Copies the bytes, the mode and the time of the last change, by which make decides what to
// rebuild.
static bool copy_contents(int from, int to, const struct stat *original)
{
	const struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}, original->st_mtim};
	return io_copy(from, to) && fchmod(to, original->st_mode & PERMISSIONS) == 0 &&
	       futimens(to, times) == 0;
}

// Copies a file. This also fails for a program whose copy could not run, as on a noexec mount.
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

static int by_size(const void *first, const void *second)
{
	const Original *const a = first, *const b = second;
	if (a->status.st_size != b->status.st_size)
		return a->status.st_size < b->status.st_size ? -1 : 1;
	return strcmp(a->name, b->name);
}

// Lists the origin, from the smallest entry up, in memory that the caller frees. An origin that
// cannot be read counts as empty, and the program will say so if it misses a file.
static size_t list_origin(const char *origin, Original **list)
{
	size_t count = 0, capacity = 64;
	*list = must_have(malloc(capacity * sizeof **list));
	DIR *const directory = opendir(origin);
	if (!directory)
		return 0;
	for (const char *name = next_name(directory); name; name = next_name(directory)) {
		if (count == capacity) {
			capacity *= 2;
			*list = must_have(realloc(*list, capacity * sizeof **list));
		}
		Original *const original = &(*list)[count];
		snprintf(original->name, sizeof original->name, "%s", name);
		count += !is_task_file(name) &&
		         fstatat(dirfd(directory), name, &original->status, AT_SYMLINK_NOFOLLOW) == 0;
	}
	closedir(directory);
	qsort(*list, count, sizeof **list, by_size);
	return count;
}

// Returns a number that changes when the mirror does. It is a sum, so the order of the entries does
// not matter. In a crowded mirror it covers only the names, since more would slow every run.
static uint64_t fingerprint(const Mirror *mirror)
{
	DIR *const directory = open_directory(mirror->fd, ".");
	if (!directory)
		return 0;
	uint64_t sum = 0;
	for (const char *name = next_name(directory); name; name = next_name(directory)) {
		struct stat entry = {0};
		if (!mirror->is_crowded)
			fstatat(mirror->fd, name, &entry, AT_SYMLINK_NOFOLLOW);
		const uint64_t facts = (uint64_t)entry.st_size << 20 ^ entry.st_mode;
		const uint64_t time =
			(uint64_t)entry.st_mtim.tv_sec << 30 ^ (uint64_t)entry.st_mtim.tv_nsec;
		sum += hash_more(hash_more(span_hash(span_of(name)), facts), time);
	}
	closedir(directory);
	return sum;
}

static void add_entry(const Mirror *mirror, const Original *original, bool should_copy)
{
	const char *const name = original->name;
	const Path path = path_in(mirror->origin, name);
	if (should_copy && copy_file(path.text, &original->status, mirror->fd, name))
		return;
	if (symlinkat(path.text, mirror->fd, name) != 0 && errno != EEXIST)
		DIE("cannot put %s in the scratch directory: %s", name, strerror(errno));
}

void mirror_fill(Mirror *mirror)
{
	Original *list;
	const size_t count = list_origin(mirror->origin, &list);
	off_t bytes = 0;
	int files = 0;
	for (const Original *original = list; original < list + count; original++) {
		const bool is_file = S_ISREG(original->status.st_mode);
		files += is_file;
		bytes += is_file && bytes <= mirror->most_bytes ? original->status.st_size + BLOCK_SIZE : 0;
		add_entry(mirror, original, is_file && files <= MOST_COPIES && bytes <= mirror->most_bytes);
	}
	free(list);
	mirror->is_crowded = count > FEW_ENTRIES && (count > MOST_COPIES || bytes > mirror->most_bytes);
	mirror->fingerprint = fingerprint(mirror);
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

// Removes an entry that differs from the origin's, and notes its name if the program wrote it.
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

FileNames mirror_restore(Mirror *mirror)
{
	FileNames written = {""};
	fchmod(mirror->fd, S_IRWXU);
	for (int is_usaco = 0; is_usaco <= 1; is_usaco++) {
		remove_tree(mirror->fd, input_file_name(is_usaco));
		remove_tree(mirror->fd, output_file_name(is_usaco));
	}
	if (fingerprint(mirror) == mirror->fingerprint)
		return written;
	DIR *const directory = open_directory(mirror->fd, ".");
	if (!directory)
		return written;
	for (const char *name = next_name(directory); name; name = next_name(directory))
		prune_entry(mirror->fd, name, path_in(mirror->origin, name).text, &written);
	closedir(directory);
	mirror_fill(mirror);
	return written;
}
