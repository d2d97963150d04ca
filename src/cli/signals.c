// Installs signal handlers.
#include "cli/signals.h"

#include "base/compiler.h"

#include <signal.h>
#include <stddef.h>

void signal_handle(int number, SignalHandler *handler)
{
	struct sigaction action = {.sa_flags = SA_RESTART};
	action.sa_handler = handler;
	sigemptyset(&action.sa_mask);
	sigaction(number, &action, NULL);
}

void signal_handle_unless_ignored(int number, SignalHandler *handler)
{
	struct sigaction before = {0};
	sigaction(number, NULL, &before);
	if (before.sa_handler != SIG_IGN)
		signal_handle(number, handler);
}

static void do_nothing(int number)
{
	(void)number;
}

// Sets a handler, because a child would inherit SIG_IGN.
void signals_survive_file_limit(void)
{
	signal_handle_unless_ignored(SIGXFSZ, do_nothing);
}

void signals_handle_fatal(SignalHandler *handler)
{
	static const int fatal[] = {
		SIGABRT, SIGALRM, SIGHUP,  SIGINT,    SIGPIPE, SIGQUIT,
		SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU,
#ifdef __linux__ // Elsewhere these are absent or harmless.
		SIGPOLL, SIGPWR,
#endif
	};
	for (size_t i = 0; i < COUNT_OF(fatal); i++)
		signal_handle_unless_ignored(fatal[i], handler);
#ifdef SIGRTMIN
	for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
		signal_handle_unless_ignored(number, handler);
#endif
}
