// launch HOW COMMAND...: runs a command in conditions that a shell cannot set up.
//
//   measured       then prints its peak memory in KiB on standard error
//   nonblocking    with standard input and output in that mode
//   interruptible  with SIGINT, SIGQUIT, SIGHUP and SIGPIPE at their defaults, even if ignored
//   job            in a process group of its own, which SIGTSTP can stop
//   terminal       on a terminal that types our input and shows on our output, without echo
#define _GNU_SOURCE // for posix_openpt on Linux

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static void require(int condition, const char *what)
{
	if (!condition) {
		perror(what);
		exit(125);
	}
}

static int become(char **command)
{
	execvp(command[0], command);
	perror(command[0]);
	exit(127);
}

static int await_child(void)
{
	int status;
	require(wait(&status) > 0, "wait");
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static int run_measured(char **command)
{
	if (fork() == 0)
		become(command);
	const int status = await_child();
	struct rusage usage;
	getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
	usage.ru_maxrss /= 1024;
#endif
	fprintf(stderr, "%ld\n", usage.ru_maxrss);
	return status;
}

static int run_as_job(char **command)
{
	if (fork() == 0) {
		require(setpgid(0, 0) == 0 && signal(SIGTSTP, SIG_DFL) != SIG_ERR, "setpgid");
		become(command);
	}
	return await_child();
}

// Copies both ways until the command closes the terminal. The end of our input is a Ctrl-D.
static void relay(int terminal)
{
	struct pollfd ends[] = {{terminal, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
	char bytes[4096];
	while (poll(ends, 2, -1) > 0) {
		const int from = ends[0].revents ? terminal : STDIN_FILENO;
		const ssize_t count = read(from, bytes, sizeof bytes);
		if (count > 0)
			require(write(from == terminal ? STDOUT_FILENO : terminal, bytes, count) == count,
			        "write");
		else if (from == terminal || write(terminal, "\4", 1) != 1)
			return;
		else
			ends[1].fd = -1;
	}
}

static int run_on_terminal(char **command)
{
	const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
	require(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0, "posix_openpt");
	const int seat = open(ptsname(terminal), O_RDWR | O_NOCTTY);
	struct termios modes;
	require(seat >= 0 && tcgetattr(seat, &modes) == 0, "tcgetattr");
	modes.c_lflag &= ~ECHO;
	modes.c_oflag &= ~OPOST;
	tcsetattr(seat, TCSANOW, &modes);
	if (fork() == 0) {
		setsid();
		ioctl(seat, TIOCSCTTY, 0);
		for (int fd = 0; fd <= STDERR_FILENO; fd++)
			dup2(seat, fd);
		close(terminal);
		become(command);
	}
	close(seat);
	relay(terminal);
	return await_child();
}

int main(int argc, char **argv)
{
	require(argc > 2, "usage: launch HOW COMMAND...");
	if (strcmp(argv[1], "measured") == 0)
		return run_measured(argv + 2);
	if (strcmp(argv[1], "job") == 0)
		return run_as_job(argv + 2);
	if (strcmp(argv[1], "terminal") == 0)
		return run_on_terminal(argv + 2);
	if (strcmp(argv[1], "nonblocking") == 0)
		for (int fd = 0; fd <= STDOUT_FILENO; fd++)
			fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
	else
		require(signal(SIGINT, SIG_DFL) != SIG_ERR && signal(SIGQUIT, SIG_DFL) != SIG_ERR &&
		            signal(SIGHUP, SIG_DFL) != SIG_ERR && signal(SIGPIPE, SIG_DFL) != SIG_ERR,
		        "signal");
	return become(argv + 2);
}
