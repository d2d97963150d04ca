// Starts a program in a session of its own, listens to it, and kills its process group.
#include "tester/run/process.h"

#include "stream/io.h"
#include "tester/run/signal_pipe.h"
#include "tester/run/task_files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { OUTPUT, ERRORS, SIGNALS, CHANNELS };

// The clock and the size of the output file are checked this often. A resource limit on file size
// would need no checks, but it kills runtimes such as .NET, which make huge sparse files.
enum { TICK_MILLISECONDS = 10 };

// The pipes may stay open this long after the kill, if a process that left the group holds them.
static const double grace_seconds = 0.2;

// This limit stops core dumps. Where Linux pipes them to a handler, as WSL2 does, it ignores a
// limit of 0, and takes 1 to mean none. One byte is also too little for a dump into a file.
#ifdef __linux__
static const struct rlimit no_core_dumps = {1, 1};
#else
static const struct rlimit no_core_dumps = {0, 0};
#endif

typedef struct {
	Process *process;
	pid_t pid;
	struct pollfd channels[CHANNELS];
} Child;

static double seconds_now(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Turns the child into the program, and returns only if that fails. Unlike execvp, execv never
// hands a file to the shell, whose errors would be taken for the program's.
static void become_program(const Process *process, int output, int errors)
{
	setsid();
	setrlimit(RLIMIT_CORE, &no_core_dumps);
	if (fchdir(process->directory) == 0 && dup2(process->input, STDIN_FILENO) >= 0 &&
	    fcntl(STDIN_FILENO, F_SETFD, 0) == 0 && dup2(output, STDOUT_FILENO) >= 0 &&
	    dup2(errors, STDERR_FILENO) >= 0)
		execv(process->command->path, process->command->words);
}

// Returns once the program runs or `error` is set. The child reports an error through a pipe that
// a successful exec closes.
static pid_t start(const Process *process, int output, int errors, int *error)
{
	int failure[2];
	make_pipe(failure);
	const pid_t pid = fork();
	*error = pid < 0 ? errno : 0;
	if (pid == 0) {
		become_program(process, output, errors);
		*error = errno;
		io_write_all(failure[1], (Span){(const char *)error, (const char *)(error + 1)});
		_exit(127);
	}
	close(failure[1]);
	io_read(failure[0], error, sizeof *error);
	close(failure[0]);
	return pid;
}

// Waits up to one tick for news on any channel, and passes on the program's output.
static void listen_to(Child *child)
{
	if (poll(child->channels, CHANNELS, TICK_MILLISECONDS) <= 0)
		return;
	const Sink sinks[] = {[OUTPUT] = child->process->output, [ERRORS] = child->process->errors};
	for (int i = OUTPUT; i <= ERRORS; i++)
		if (child->channels[i].revents && io_pass_on(child->channels[i].fd, sinks[i]) <= 0)
			child->channels[i].fd = -1;
}

// Whether the child has ended. It is not collected, or its number could pass to a stranger.
static bool has_ended(pid_t pid)
{
	siginfo_t info;
	info.si_pid = 0;
	return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// Suspends the program with the tester. It has no terminal, so Ctrl-Z does not reach it directly.
static void suspend_both(pid_t pid)
{
	kill(-pid, SIGSTOP);
	suspend_tester();
	kill(-pid, SIGCONT);
}

// Returns when the program has ended or must be ended. The time is added up tick by tick, and a
// tick during which the tester was suspended does not count.
static void watch(Child *child, double tick_start)
{
	Process *const process = child->process;
	for (;;) {
		listen_to(child);
		const double now = seconds_now();
		const int number = signal_pipe_take();
		if (number == SIGTSTP)
			suspend_both(child->pid);
		if (number == SIGTSTP || number == SIGCONT) {
			tick_start = seconds_now();
			continue;
		}
		process->seconds += now - tick_start;
		tick_start = now;
		process->interruption = number;
		if (number || has_ended(child->pid) || task_files_find_flood(process->directory))
			return;
		process->has_timed_out = process->seconds > process->time_limit;
		if (process->has_timed_out)
			return;
	}
}

// Kills the program's process group, notes how the program ended, and takes the rest of its output.
static void finish(Child *child)
{
	Process *const process = child->process;
	kill(-child->pid, SIGKILL);
	int status = 0;
	waitpid(child->pid, &status, 0);
	process->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
	process->status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;

	child->channels[SIGNALS].fd = -1; // A signal that comes now can wait for the next run.
	const double deadline = seconds_now() + grace_seconds;
	while ((child->channels[OUTPUT].fd >= 0 || child->channels[ERRORS].fd >= 0) &&
	       seconds_now() < deadline)
		listen_to(child);
}

void process_run(Process *process)
{
	int output[2], errors[2];
	make_pipe(output);
	make_pipe(errors);
	const double start_time = seconds_now();
	const pid_t pid = start(process, output[1], errors[1], &process->start_error);
	close(output[1]);
	close(errors[1]);
	Child child = {process,
	               pid,
	               {{output[0], POLLIN, 0}, {errors[0], POLLIN, 0}, {signal_pipe_fd(), POLLIN, 0}}};
	if (pid > 0) {
		watch(&child, start_time);
		finish(&child);
	}
	close(output[0]);
	close(errors[0]);
}
