// The handler and its pipe.
#include "tester/signals.h"

#include "cli/diag.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const int caught[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

// Global because a signal handler takes no argument. It is filled once.
static int signal_pipe[2];

void make_pipe(int ends[2])
{
	int low[2];
	if (pipe(low) != 0)
		DIE("cannot make a pipe: %s", strerror(errno));
	for (int i = 0; i < 2; i++)
		if ((ends[i] = fcntl(low[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) < 0)
			DIE("cannot make a pipe: %s", strerror(errno));
	close(low[0]);
	close(low[1]);
}

static void note_signal(int number)
{
	const int saved = errno;
	while (write(signal_pipe[1], &(char){(char)number}, 1) < 0 && errno == EINTR)
		continue;
	errno = saved;
}

// An ignored signal stays so, as under nohup. But children must be heard from.
static void set_handlers(void (*handler)(int))
{
	for (size_t i = 0; i < sizeof caught / sizeof caught[0]; i++) {
		struct sigaction before, action = {.sa_flags = SA_RESTART | SA_NOCLDSTOP};
		action.sa_handler = handler;
		sigemptyset(&action.sa_mask);
		sigaction(caught[i], NULL, &before);
		if (before.sa_handler != SIG_IGN || caught[i] == SIGCHLD)
			sigaction(caught[i], &action, NULL);
	}
}

void signals_catch(void)
{
	make_pipe(signal_pipe);
	fcntl(signal_pipe[0], F_SETFL, O_NONBLOCK);
	fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
	set_handlers(note_signal);
	sigset_t child;
	sigemptyset(&child);
	sigaddset(&child, SIGCHLD);
	sigprocmask(SIG_UNBLOCK, &child, NULL);
}

int signals_fd(void)
{
	return signal_pipe[0];
}

int signals_take(void)
{
	for (char number; read(signal_pipe[0], &number, 1) == 1;)
		if (number != SIGCHLD)
			return number;
	return 0;
}

void signals_release(int number)
{
	set_handlers(SIG_DFL);
	if (number || (number = signals_take()))
		raise(number);
}
