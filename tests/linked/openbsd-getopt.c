// Linked into camelot in place of getopt_long, to answer as OpenBSD's does to --json=1.
#include <getopt.h>

int getopt_long(int argc, char *const *argv, const char *letters, const struct option *names,
                int *index) // NOLINT(readability-non-const-parameter): libc fixes the signature
{
	(void)argv, (void)letters, (void)names, (void)index;
	optopt = 'j';
	return optind++ < argc ? ':' : -1;
}
