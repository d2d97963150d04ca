// The test proper, which gives the score, and the runs that follow a pass or a failure at once.
#ifndef TESTER_TEST_H
#define TESTER_TEST_H

#include "tester/board_file.h"
#include "tester/tester.h"

enum { MOST_LISTED = 1000 };

typedef struct {
	uint64_t boards, passed;
	uint64_t failed[MOST_LISTED];   // the places of the first failures among the boards, from 1
	unsigned stray_space;           // in all its answers together
	const char *other_answer_place; // where an answer was, if one was not in USACO's file
	Run slowest;
} Score;

// Tries the file's boards if it has any, and otherwise the tester's own. It stops at the first
// failure unless the options say not to, and shows the failure that is best to show.
Score run_test(Tester *tester, BoardFile *file);

// Tries a board of a test that has passed again, with only the input that USACO's judge gives.
bool fails_with_only_usaco_file(Tester *tester);

// Tries the boards before the hard ones, if the test did not reach them. They are evidence for the
// findings, and one of them may be better to show.
void run_survey(Tester *tester);

#endif
