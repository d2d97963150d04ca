// stopwatch RUNS COMMAND... -- COMMAND...
// Prints each command's median wall time in seconds, and the median of each pair's own ratio. They
// take turns, so that a busy spell on the machine slows both of a pair, and write to /dev/null.
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

enum { MOST_RUNS = 10000 };

extern char **environ;

static double now(void)
{
	struct timespec time;
	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double time_once(char **command)
{
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
	pid_t child;
	int status;
	const double start = now();
	if (posix_spawnp(&child, command[0], &actions, NULL, command, environ) != 0 ||
	    waitpid(child, &status, 0) < 0 || status != 0) {
		fprintf(stderr, "stopwatch: %s failed\n", command[0]);
		exit(1);
	}
	const double seconds = now() - start;
	posix_spawn_file_actions_destroy(&actions);
	return seconds;
}

static int compare(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times, size_t count)
{
	qsort(times, count, sizeof *times, compare);
	return times[count / 2];
}

int main(int argc, char **argv)
{
	const size_t runs = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
	int divider = 3;
	while (divider < argc && strcmp(argv[divider], "--") != 0)
		divider++;
	if (runs < 1 || runs > MOST_RUNS || divider + 1 >= argc) {
		fputs("usage: stopwatch RUNS COMMAND... -- COMMAND...\n", stderr);
		return 2;
	}
	argv[divider] = NULL;

	static double first[MOST_RUNS], second[MOST_RUNS], ratios[MOST_RUNS];
	for (size_t i = 0; i < runs; i++) {
		first[i] = time_once(argv + 2);
		second[i] = time_once(argv + divider + 1);
		ratios[i] = first[i] / second[i];
	}
	printf("%.6f %.6f %.6f\n", median(first, runs), median(second, runs), median(ratios, runs));
	return 0;
}
