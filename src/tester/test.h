// The test proper, which gives the score, and the survey that follows a failure.
#ifndef TESTER_TEST_H
#define TESTER_TEST_H

#include "tester/board_file.h"
#include "tester/boards.h"
#include "tester/log.h"

typedef struct {
	uint64_t boards, passed;
	uint64_t first_failure; // its place among the boards, from 1
	unsigned untidy_ends;   // of all its answers together
	struct {
		double seconds;
		Size size;
		int knights;
	} slowest;
} Score;

// Tries the file's boards if it has any, and otherwise the tester's own. It stops at the first
// failure unless the options say not to. `failure` is set to the one that is best to show.
Score run_test(const Judge *judge, Log *log, Boards *boards, BoardFile *file, Trial *failure);

// Tries those of the tester's small boards that the test did not reach. They are evidence for the
// findings, and one of them replaces `failure` if it is a better one to show.
void run_survey(const Judge *judge, Log *log, Boards *boards, Trial *failure);

#endif
