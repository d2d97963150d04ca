// Turns signals into bytes on a pipe, so that one poll can wait for them and for a program.
#ifndef TESTER_RUN_SIGNAL_PIPE_H
#define TESTER_RUN_SIGNAL_PIPE_H

// Makes a pipe whose ends are closed on exec, and cannot be mistaken for a standard stream that was
// closed. Ends the tester if it fails.
void make_pipe(int ends[2]);

// From now on, the signals that would end or suspend the tester wait for signal_pipe_take.
void signal_pipe_open(void);

// This descriptor is readable once one of those signals has come, or SIGCHLD or SIGCONT.
int signal_pipe_fd(void);

// Returns the next signal other than SIGCHLD, or 0 if none has come.
int signal_pipe_take(void);

// Does what the SIGTSTP of Ctrl-Z asked for, and returns when the tester is continued.
void suspend_tester(void);

// Lets signals act at once again, and raises those that have not been taken. It closes the pipe, or
// --keep=/dev/fd/N could write into that by mistake.
void signal_pipe_close(void);

#endif
