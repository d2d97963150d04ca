// Turns signals into bytes on a pipe, so that one poll waits for them and for a program.
#ifndef TESTER_SIGNALS_H
#define TESTER_SIGNALS_H

// Makes a pipe whose ends are closed on exec, and are no standard stream. Ends the tester if it
// fails.
void make_pipe(int ends[2]);

// From now on, the signals that would end the tester wait for signals_take.
void signals_catch(void);

// Readable once a signal has come, SIGCHLD included.
int signals_fd(void);

// Returns a signal that should end the tester, or 0 if none has come.
int signals_take(void);

// Lets signals act at once again, and then raises `number` unless it is 0.
void signals_release(int number);

#endif
