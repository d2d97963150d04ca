// A mirror is a directory that stands in for one of the user's, its origin. It has an entry for
// each of the origin's but the task's files: a copy of a small file, or a link to anything else.
#ifndef TESTER_RUN_MIRROR_H
#define TESTER_RUN_MIRROR_H

#include <stdbool.h>
#include <sys/types.h>

// Names with commas between them. A name that does not fit is left out.
typedef struct {
	char text[80];
} FileNames;

// Adds the entries that the mirror lacks. A regular file is copied if it is no larger than
// `largest_copy`. Ends the tester if the mirror cannot be written.
void mirror_fill(int mirror, const char *origin, off_t largest_copy);

// Removes the entries that differ from the origin's. Returns the names of the files among them that
// a program wrote, other than the task's.
FileNames mirror_prune(int mirror, const char *origin);

// Removes a file, or a directory with all that is in it. It follows no link.
bool remove_tree(int parent, const char *name);

#endif
