// The handler and its pipe.
#include "tester/run/signal_pipe.h"

#include "cli/diag.h"
#include "cli/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

// This is global because a signal handler cannot be given a context. It is filled once.
static int signal_pipe[2];

void make_pipe(int ends[2])
{
	int low[2];
	if (pipe(low) != 0)
		DIE("cannot make a pipe: %s", strerror(errno));
	for (int i = 0; i < 2; i++) {
		ends[i] = fcntl(low[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
		if (ends[i] < 0)
			DIE("cannot make a pipe: %s", strerror(errno));
	}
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

static void set_handlers(SignalHandler *handler)
{
	signals_handle_fatal(handler);
	signal_handle_unless_ignored(SIGTSTP, handler);
	signal_handle(SIGCHLD, handler);
	signal_handle(SIGCONT, handler);
}

void signal_pipe_open(void)
{
	make_pipe(signal_pipe);
	fcntl(signal_pipe[0], F_SETFL, O_NONBLOCK);
	fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
	set_handlers(note_signal);
	sigset_t needed; // The tester's parent may have left these two blocked.
	sigemptyset(&needed);
	sigaddset(&needed, SIGCHLD);
	sigaddset(&needed, SIGCONT);
	sigprocmask(SIG_UNBLOCK, &needed, NULL);
}

int signal_pipe_fd(void)
{
	return signal_pipe[0];
}

int signal_pipe_take(void)
{
	char number;
	while (read(signal_pipe[0], &number, 1) == 1)
		if (number != SIGCHLD)
			return number;
	return 0;
}

void suspend_tester(void)
{
	signal_handle(SIGTSTP, SIG_DFL);
	raise(SIGTSTP);
	signal_handle(SIGTSTP, note_signal);
}

void signal_pipe_close(void)
{
	set_handlers(SIG_DFL);
	for (int number = signal_pipe_take(); number != 0; number = signal_pipe_take())
		raise(number);
	close(signal_pipe[0]);
	close(signal_pipe[1]);
}
