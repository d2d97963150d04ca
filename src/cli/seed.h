// A seed that differs from run to run, for random boards and the names of temporary files.
#ifndef CLI_SEED_H
#define CLI_SEED_H

#include <stdint.h>
#include <time.h>
#include <unistd.h>

static inline uint64_t fresh_seed(void)
{
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	return ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

#endif
