// A mirror is a directory that stands in for one of the user's, its origin. It has an entry for
// each of the origin's but the task's files: a copy of a file, or a link to anything else. The
// scratch directory's parents are mirrors too, so the task's files are also missing under "..".
#ifndef TESTER_RUN_MIRROR_H
#define TESTER_RUN_MIRROR_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

// Names with commas between them. A name that does not fit is left out.
typedef struct {
	char text[80];
} FileNames;

// Set the first three fields, and zero the rest.
typedef struct {
	int fd;
	const char *origin;
	off_t most_bytes; // in all its copies together
	bool is_crowded;  // The origin has many entries, and is beyond the budget.
	uint64_t fingerprint;
} Mirror;

// Adds the entries that the mirror lacks. It copies files from the smallest up, as far as the
// budget of files and bytes allows. Ends the tester if the mirror cannot be written.
void mirror_fill(Mirror *mirror);

// Undoes what a program did to the mirror. Returns the names of the files that the program wrote,
// other than the task's. In a crowded mirror only the names are checked, for speed, so later runs
// may see a change to a copy. The user's own file is still safe.
FileNames mirror_restore(Mirror *mirror);

// Removes a file, or a directory with all that is in it. It follows no link.
bool remove_tree(int parent, const char *name);

#endif
