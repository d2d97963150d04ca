// The findings that are patterns in the log.
#include "tester/findings/finder.h"

// A program that always prints 10 is right by chance on some boards, so verdicts are not compared.
static bool did_the_same(const Entry *a, const Entry *b)
{
	return a->answer_hash == b->answer_hash && a->outcome.signal == b->outcome.signal &&
	       a->outcome.status == b->outcome.status;
}

// A program that never finishes may only be slow, so timeouts are no sign of a constant one.
void find_constant(Inquiry *inquiry)
{
	const Log *const log = inquiry->log;
	const Entry *const first = log->entries;
	bool minima_differ = false;
	for (const Entry *entry = first; entry < first + log->count; entry++) {
		if (entry->outcome.verdict == VERDICT_TIMEOUT || !did_the_same(entry, first))
			return;
		minima_differ |= entry->minimum != first->minimum;
	}
	if (minima_differ)
		add_finding(inquiry,
		            (Finding){.kind = FINDING_CONSTANT, .these.boards = (uint64_t)log->count});
}

// The minima must differ, or a fixed text could hold the right number by chance.
void find_extra_output(Inquiry *inquiry)
{
	const Log *const log = inquiry->log;
	Finding finding = {.kind = FINDING_EXTRA_OUTPUT};
	bool minima_differ = false;
	if (inquiry->failure->outcome.verdict != VERDICT_OTHER_TEXT)
		return;
	for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++) {
		if (entry->outcome.verdict != VERDICT_OTHER_TEXT)
			continue;
		if (!entry->mentions_minimum)
			return;
		finding.these.boards++;
		minima_differ |= entry->minimum != inquiry->failure->solution.moves;
	}
	if (minima_differ)
		add_finding(inquiry, finding);
}

static bool fails_on_lone_king(Inquiry *inquiry, Size size, Square king)
{
	const Board board = {.size = size, .king = king};
	const Entry *const entry = probe_once(&inquiry->prober, &board);
	return entry && !is_right(entry);
}

// The smallest board and a middling one tell the lack of knights apart from a fault of size.
void find_lone_king(Inquiry *inquiry)
{
	const Range none = {0, 0}, some = {1, MAX_SQUARES};
	const Size smallest = boards_fit(inquiry->boards, (Size){1, 1});
	const Size middling = boards_fit(inquiry->boards, (Size){8, 8});
	const Tally with_knights = log_tally(inquiry->log, KNIGHTS, some);
	if (is_mostly_right(with_knights) && log_tally(inquiry->log, KNIGHTS, none).right == 0 &&
	    fails_on_lone_king(inquiry, smallest, square_at(0, 0)) &&
	    fails_on_lone_king(inquiry, middling, square_at(middling.cols / 2, middling.rows / 2)))
		add_finding(inquiry, (Finding){.kind = FINDING_LONE_KING,
		                               .is_diagnosis = true,
		                               .these = log_tally(inquiry->log, KNIGHTS, none),
		                               .others = with_knights});
}

static bool has_undercounting_shortcut(const Findings *findings)
{
	for (const Finding *finding = findings->list; finding < findings->list + findings->count;
	     finding++)
		if (finding->kind == FINDING_SHORTCUT &&
		    shortcut_may_undercount(finding->shortcut.variant.shortcut))
			return true;
	return false;
}

static bool is_too_low(const Entry *entry)
{
	return entry->outcome.verdict == VERDICT_WRONG_NUMBER && entry->outcome.number < entry->minimum;
}

// The example is the failing board if that will do, and otherwise the one with the fewest knights.
void find_too_low(Inquiry *inquiry)
{
	const Log *const log = inquiry->log;
	const int least_knights = findings_include(&inquiry->findings, FINDING_LONE_KING) ? 1 : 0;
	Finding finding = {.kind = FINDING_TOO_LOW, .example.measures[KNIGHTS] = MAX_SQUARES + 1};
	for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++) {
		if (!is_too_low(entry) || entry->measures[KNIGHTS] < least_knights)
			continue;
		finding.these.boards++;
		if (entry->measures[KNIGHTS] < finding.example.measures[KNIGHTS])
			finding.example = *entry;
	}
	const Entry *const shown = log_find(log, &inquiry->failure->board);
	if (shown && is_too_low(shown))
		finding.example = *shown;
	if (finding.these.boards > 0 && !has_undercounting_shortcut(&inquiry->findings))
		add_finding(inquiry, finding);
}
