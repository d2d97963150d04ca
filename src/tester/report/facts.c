// Plain facts from the log, for when no finding explains a failure.
#include "tester/report/report.h"

#include <inttypes.h>
#include <math.h>

static bool is_larger(const Entry *a, const Entry *b)
{
	if (a->measures[SQUARES] != b->measures[SQUARES])
		return a->measures[SQUARES] > b->measures[SQUARES];
	return a->measures[KNIGHTS] > b->measures[KNIGHTS];
}

static void tell_largest_finished(Buffer *out, const Report *report)
{
	const Log *const log = report->log;
	const Entry *largest = NULL;
	for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++)
		if (entry->outcome.verdict != VERDICT_TIMEOUT && (!largest || is_larger(entry, largest)))
			largest = entry;
	if (!largest) {
		say(out, "It ran out of time on %s that it was given.",
		    all_boards((uint64_t)log->count).text);
		return;
	}
	const Size size = {largest->measures[COLUMNS], largest->measures[ROWS]};
	say(out, "The largest board that it finished had %s, and took %.3f s.",
	    describe_board(size, largest->measures[KNIGHTS], report->options->is_usaco).text,
	    largest->seconds);
}

// Returns no words if a wrong number was too low or not finite, or if there was none.
static Text word_excess(const Log *log)
{
	double least = INFINITY, most = 0;
	for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++) {
		const double excess = entry->outcome.number - entry->minimum;
		if (entry->outcome.verdict != VERDICT_WRONG_NUMBER)
			continue;
		if (!isfinite(excess) || excess < 0)
			return text_of("%s", "");
		least = excess < least ? excess : least;
		most = excess > most ? excess : most;
	}
	if (most == 0)
		return text_of("%s", "");
	if (least == most)
		return text_of(" Each wrong number was too high by %.15g.", most);
	return text_of(" Its wrong numbers were too high by %.15g to %.15g.", least, most);
}

static void tell_counts(Buffer *out, const Log *log)
{
	const Tally tally = log_tally(log, KNIGHTS, (Range){0, MAX_SQUARES});
	say(out, "It failed on %" PRIu64 " of the %s that it was given.%s", tally.boards - tally.right,
	    counted(tally.boards, "board").text, word_excess(log).text);
}

void tell_facts(Buffer *out, const Report *report)
{
	if (report->findings.is_complete)
		return;
	if (report->failure.outcome.verdict == VERDICT_TIMEOUT)
		tell_largest_finished(out, report);
	else if (report->findings.count == 0)
		tell_counts(out, report->log);
	if (log_blames_unreachable_squares(report->log))
		say(out, "Every board on which it failed has squares that the knights cannot reach.");
}
