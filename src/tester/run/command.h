// Executes the user's command, and explains the usual reasons why one cannot be.
#ifndef TESTER_RUN_COMMAND_H
#define TESTER_RUN_COMMAND_H

// Like execvp, it returns only if it fails, and then sets errno.
void command_execute(char *const *command);

// Ends the tester with a message.
_Noreturn void command_refuse(const char *name, int error);

#endif
