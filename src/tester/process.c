// Starts a program in a session of its own, listens to it, and kills its process group.
#include "tester/process.h"

#include "stream/io.h"
#include "tester/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { OUTPUT, ERRORS, SIGNALS, CHANNELS };

// How long the pipes may stay open after the kill. Only a process that left the group needs it all.
static const double grace_seconds = 0.2;

double seconds_now(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// In the child. Returns only if it fails.
static void become_program(const Launch *launch, int output, int errors)
{
	setsid();
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
	if (fchdir(launch->directory) == 0 && dup2(launch->input, STDIN_FILENO) >= 0 &&
	    fcntl(STDIN_FILENO, F_SETFD, 0) == 0 && dup2(output, STDOUT_FILENO) >= 0 &&
	    dup2(errors, STDERR_FILENO) >= 0)
		execvp(launch->command[0], launch->command);
}

// Returns once the program runs, or has set `error`. The pipe closes at a successful exec.
static pid_t start(const Launch *launch, int output, int errors, int *error)
{
	int failure[2];
	make_pipe(failure);
	const pid_t child = fork();
	*error = child < 0 ? errno : 0;
	if (child == 0) {
		become_program(launch, output, errors);
		*error = errno;
		io_write_all(failure[1], (Span){(const char *)error, (const char *)(error + 1)});
		_exit(127);
	}
	close(failure[1]);
	io_read(failure[0], error, sizeof *error);
	close(failure[0]);
	return child;
}

// Waits for news and passes on what the program wrote. Returns false once the deadline has passed.
static bool listen_until(double deadline, const Launch *launch, struct pollfd *channels,
                         nfds_t count)
{
	const double left = deadline - seconds_now();
	if (left <= 0)
		return false;
	if (poll(channels, count, (int)(1000 * left) + 1) <= 0)
		return true;
	for (int i = OUTPUT; i <= ERRORS; i++) {
		if (!channels[i].revents)
			continue;
		char bytes[1 << 16];
		const ssize_t length = io_read(channels[i].fd, bytes, sizeof bytes);
		const Sink sink = i == OUTPUT ? launch->output : launch->errors;
		if (length > 0)
			sink.take(sink.context, (Span){bytes, bytes + length});
		else
			channels[i].fd = -1;
	}
	return true;
}

// Leaves it to be collected, so that its number cannot pass to a stranger before the kill.
static bool has_ended(pid_t child)
{
	siginfo_t info;
	info.si_pid = 0;
	return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static void supervise(const Launch *launch, pid_t child, int output, int errors, Ending *ending)
{
	struct pollfd channels[CHANNELS] = {
		{output, POLLIN, 0}, {errors, POLLIN, 0}, {signals_fd(), POLLIN, 0}};
	double deadline = seconds_now() + launch->time_limit;
	while (!ending->timed_out && !(ending->interruption = signals_take()) && !has_ended(child))
		ending->timed_out = !listen_until(deadline, launch, channels, CHANNELS);

	kill(-child, SIGKILL);
	int status = 0;
	waitpid(child, &status, 0);
	ending->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
	ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;

	deadline = seconds_now() + grace_seconds;
	while ((channels[OUTPUT].fd >= 0 || channels[ERRORS].fd >= 0) &&
	       listen_until(deadline, launch, channels, SIGNALS))
		continue;
}

Ending process_run(const Launch *launch)
{
	Ending ending = {0};
	int output[2], errors[2];
	make_pipe(output);
	make_pipe(errors);
	const pid_t child = start(launch, output[1], errors[1], &ending.start_error);
	close(output[1]);
	close(errors[1]);
	if (child > 0)
		supervise(launch, child, output[0], errors[0], &ending);
	close(output[0]);
	close(errors[0]);
	return ending;
}
