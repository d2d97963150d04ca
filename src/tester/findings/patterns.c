// The findings that are patterns in the log, and need no further run.
#include "tester/findings/findings.h"

// Holds if every answer was right, but most runs ended with a status other than 0.
bool find_exit_status(Tester *tester, Findings *findings)
{
	(void)findings;
	const Log *const log = &tester->log;
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		if (run->answer_verdict != VERDICT_RIGHT ||
		    (run->verdict != VERDICT_RIGHT && run->status == 0))
			return false;
	}
	return mostly_fails(log_tally(log));
}

// Holds if the program did the same on boards with different minima. Verdicts are not compared,
// since a constant answer is right by chance on some boards. A timeout may be mere slowness.
bool find_constant(Tester *tester, Findings *findings)
{
	(void)findings;
	const Run *const shown = &tester->shown;
	bool minima_differ = false;
	for (int i = 0; i < tester->log.count; i++) {
		const Run *const run = tester->log.runs[i];
		if (run->verdict == VERDICT_TIMEOUT || run->answer_hash != shown->answer_hash ||
		    run->signal != shown->signal || run->status != shown->status)
			return false;
		minima_differ |= run->solution.moves != shown->solution.moves;
	}
	return minima_differ;
}

// Holds if the right number was there whenever the program wrote more than a number. The minima
// must differ, or a fixed text could hold it by chance.
bool find_extra_output(Tester *tester, Findings *findings)
{
	(void)findings;
	bool minima_differ = false;
	for (int i = 0; i < tester->log.count; i++) {
		const Run *const run = tester->log.runs[i];
		if (run->verdict != VERDICT_OTHER_TEXT)
			continue;
		if (!run->mentions_minimum)
			return false;
		minima_differ |= run->solution.moves != tester->shown.solution.moves;
	}
	return minima_differ && tester->shown.verdict == VERDICT_OTHER_TEXT;
}

// Holds if the answer that is shown is too low, on a board with knights.
bool find_too_low(Tester *tester, Findings *findings)
{
	(void)findings;
	return tester->shown.verdict == VERDICT_TOO_LOW && tester->shown.board.knight_count > 0;
}
