// The task's own way of running: CAMELOT.IN to CAMELOT.OUT.
#include "camelot/atomic_file.h"
#include "camelot/filter.h"
#include "cli/modes.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

typedef struct {
	const char *in, *out;
} Pair;

static Pair choose_pair(bool reads_usaco)
{
	const Pair ioi = {"CAMELOT.IN", "CAMELOT.OUT"}, usaco = {"camelot.in", "camelot.out"};
	const bool has_ioi = access(ioi.in, F_OK) == 0, has_usaco = access(usaco.in, F_OK) == 0;
	if (has_ioi == has_usaco)
		return reads_usaco ? usaco : ioi;
	return has_usaco ? usaco : ioi;
}

Status run_files(const Options *options)
{
	const Pair pair = choose_pair(options->reads_usaco);
	const int fd = open(pair.in, O_RDONLY);
	if (fd < 0) {
		diag("cannot open %s: %s; %s is left as it was", pair.in, strerror(errno), pair.out);
		return STATUS_TROUBLE;
	}
	Output output = atomic_file_open(pair.out);
	Filter filter;
	filter_open(&filter, options, &output);
	filter_file(&filter, fd, pair.in);
	const Outcome outcome = filter_close(&filter);
	close(fd);

	if (outcome.status != STATUS_OK) {
		diag("%s is left as it was", pair.out);
		return outcome.status;
	}
	if (!outcome.has_boards) {
		diag("%s holds no board; %s is left as it was", pair.in, pair.out);
		return STATUS_INVALID;
	}
	atomic_file_commit(&output);
	return STATUS_OK;
}
