// The files through which a judge talks to a program: camelot.in and camelot.out, in either case.
#ifndef TESTER_RUN_TASK_FILES_H
#define TESTER_RUN_TASK_FILES_H

#include "tester/run/capture.h"

enum { LARGEST_ANSWER_MIB = 16 };

// USACO spells the names in lower case, and the IOI in upper case.
const char *input_file_name(bool is_usaco);
const char *output_file_name(bool is_usaco);
bool is_task_file(const char *name);

// Each writes the input, and returns a descriptor for standard input, or ends the tester. The first
// gives the input in every way. The second gives only camelot.in, as USACO's judge does.
int task_files_write_input(int directory, Span text);
int task_files_write_usaco_input(int directory, Span text);

// Returns the name of an output file that has outgrown LARGEST_ANSWER_MIB, or NULL.
const char *task_files_find_flood(int directory);

// If the program made an output file, this reads it into the empty `answer` and returns its name.
const char *task_files_read_answer(int directory, bool is_usaco, Capture *answer);

#endif
