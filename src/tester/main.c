// camelot-test: finds the smallest board on which a solver fails, and why. See camelot-test(1).
#include "cli/diag.h"
#include "cli/output.h"
#include "tester/boards.h"
#include "tester/report.h"
#include "tester/shrink.h"

#include <inttypes.h>
#include <stdio.h>

const char program_name[] = "camelot-test";

enum {
	CONFIRMING_BOARDS = 2 * EVERY_KIND, // at the largest size, and at others
	SEPARATING_BOARDS = 60,
	DIAGNOSIS_SECONDS = 30,
};

// Stops at the first board on which the program fails.
static void find_failure(Judge *judge, Boards *boards, Findings *findings)
{
	const uint64_t count = judge->options->count;
	while (findings->boards < count && findings->trial.verdict == VERDICT_OK) {
		Board board;
		judge_progress(judge, "Board %" PRIu64 " of %" PRIu64, ++findings->boards, count);
		boards_next(boards, &board);
		judge_run(judge, &board, &findings->trial);
	}
}

static bool may_go_on(const Judge *judge, double deadline)
{
	return judge->suspects.count > 0 && judge->timeouts < MOST_TIMEOUTS && seconds_now() < deadline;
}

// A few small boards fit many shortcuts by chance. So the program gets more of the usual boards,
// and then boards that one suspect after another gets wrong, until a single mistake is left.
static void test_suspects(Judge *judge, Boards *boards)
{
	const Suspects *const suspects = &judge->suspects;
	const double deadline = seconds_now() + (double)DIAGNOSIS_SECONDS;
	Board board;
	Trial trial;
	judge_progress(judge, "Looking for the cause");
	for (int i = 0; i < CONFIRMING_BOARDS && may_go_on(judge, deadline); i++) {
		boards_next(boards, &board);
		judge_run(judge, &board, &trial);
	}
	for (int i = 0;
	     i < SEPARATING_BOARDS && may_go_on(judge, deadline) && !suspects_agree(suspects); i++)
		if (adversarial_against(boards->adversarial, suspects->shortcuts[i % suspects->count],
		                        judge->options->largest, &board))
			judge_run(judge, &board, &trial);
}

static void diagnose(Judge *judge, Boards *boards, Findings *findings)
{
	if (findings->trial.board.knight_count == 0) {
		snprintf(findings->diagnosis, sizeof findings->diagnosis,
		         "It fails on a lone king, who needs no moves.");
	} else if (findings->trial.verdict == VERDICT_WRONG) {
		test_suspects(judge, boards);
		if (suspects_agree(&judge->suspects))
			snprintf(findings->diagnosis, sizeof findings->diagnosis,
			         "It answers as a solver does that %s.",
			         variant_habit(judge->suspects.shortcuts[0]).text);
	}
}

int main(int argc, char **argv)
{
	const Options options = options_parse(argc, argv);
	output_standard(); // fails now if the report would
	Judge *const judge = judge_open(&options);
	Boards boards = boards_open(&options, judge->solver);
	Findings findings = {&options, .solver = judge->solver};

	find_failure(judge, &boards, &findings);
	if (findings.trial.verdict != VERDICT_OK) {
		findings.fails_sample = findings.boards == 1 && starts_with_sample(&options);
		findings.early_stop = shrink(judge, &findings.trial);
		diagnose(judge, &boards, &findings);
	}
	judge_close(judge);

	if (findings.early_stop && options.wants_json)
		diag("shrinking stopped early, %s", findings.early_stop);
	output_print(options.wants_json ? write_json_report : write_report, &findings);
	boards_close(&boards);
	judge_free(judge);
	return findings.trial.verdict == VERDICT_OK ? STATUS_OK : STATUS_INVALID;
}
