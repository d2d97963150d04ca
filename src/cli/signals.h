// Lets a program clean up before a signal ends it.
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

typedef void SignalHandler(int number);

void signal_handle(int number, SignalHandler *handler);

// A signal that the program was started to ignore, as under nohup, stays ignored.
void signal_handle_unless_ignored(int number, SignalHandler *handler);

// Does the same for the signals by which a user, a timer, a limit or a closed pipe ends a program.
// Those of a faulty instruction, such as SIGSEGV, are left alone, since it would only run again.
// So is SIGPROF, which belongs to a profiler.
void signals_handle_fatal(SignalHandler *handler);

// From now on, a write beyond the limit on file size fails like any other, and ends nothing.
void signals_survive_file_limit(void);

#endif
