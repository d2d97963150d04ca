// Tries the finders in turn, and then shows a failure that fits the lead.
#include "tester/findings/findings.h"

#include "tester/findings/evidence.h"

enum { MOST_TIMEOUTS = 4 };

// The first of these that holds is the lead.
static const struct {
	Finding finding;
	Finder *holds;
} finders[] = {
	{FINDING_EXIT_STATUS, find_exit_status},
	{FINDING_FORM, find_form},
	{FINDING_VARIES, find_varies},
	{FINDING_LAYOUT, find_layout},
	{FINDING_CONSTANT, find_constant},
	{FINDING_EXTRA_OUTPUT, find_extra_output},
	{FINDING_KIND_OF_BOARD, find_kind_of_board},
	{FINDING_VARIES, find_varies_rarely},
	{FINDING_TWIN, find_twin},
	{FINDING_TOO_LOW, find_too_low},
};

// Returns the simplest failure of a kind, or NULL. If `like` is not NULL, the failure must be one
// that may share its cause.
static const Run *simplest_failure(const Log *log, Kind kind, const Run *like)
{
	const Run *simplest = NULL;
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		const bool fits =
			like ? may_share_cause(run, like, kind.trait) : run->verdict != VERDICT_RIGHT;
		if (fits && is_of_kind(&run->traits, kind))
			simplest = simpler_of(simplest, run);
	}
	return simplest;
}

const Run *simplest_too_low(const Log *log, int least_knights)
{
	const Run *simplest = NULL;
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		if (run->verdict == VERDICT_TOO_LOW && run->board.knight_count >= least_knights)
			simplest = simpler_of(simplest, run);
	}
	return simplest;
}

// Returns a low answer on a simpler board than the one shown, or NULL. A user who chose the boards
// is still shown one of those.
static const Run *simpler_too_low(const Tester *tester)
{
	const Log scored = {tester->scored_in_log, tester->log.runs};
	const Run *const low =
		simplest_too_low(tester->options->boards_path ? &scored : &tester->log, 1);
	return low && simpler_of(&tester->shown, low) == low ? low : NULL;
}

// Makes the failure that is shown one that the lead is about, if it is not. That takes a new run,
// to get what the program wrote. If it does not fail as it did before, no finding can be trusted.
static void fit_failure_to_lead(Tester *tester, Findings *findings, Shrunk *shrunk)
{
	const Run *const shown = &tester->shown, *better = NULL;
	const Kind *const kind = is_lead(findings, FINDING_KIND_OF_BOARD) ? &findings->kind : NULL;
	if (kind && !is_of_kind(&shown->traits, *kind))
		better = simplest_failure(&tester->log, *kind, shown);
	else if (is_lead(findings, FINDING_LONE_KING) && shown->board.knight_count > 0)
		better = simplest_failure(&tester->log, (Kind){.trait = HAS_LONE_KING}, NULL);
	else if (is_lead(findings, FINDING_TOO_LOW))
		better = simpler_too_low(tester);
	if (better && ends_same_way(tester_run(tester, &better->board), better)) {
		tester_show_latest(tester);
		*shrunk = shrink(tester, kind);
	} else if (better) {
		*findings = (Findings){0};
	}
}

// Whether the lead accounts for every failure in the final log.
static bool has_diagnosis(Tester *tester, const Findings *findings)
{
	if (is_lead(findings, FINDING_LONE_KING))
		return log_split(&tester->log, (Kind){.trait = HAS_LONE_KING}, NULL).outside.failures == 0;
	return findings->has_diagnosis && gives_every_answer(tester, findings->kind.variant);
}

// Whether the lead is a kind of board that takes in every lone king who failed.
static bool explains_lone_kings(const Log *log, const Findings *findings)
{
	if (!is_lead(findings, FINDING_KIND_OF_BOARD))
		return false;
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		if (run->board.knight_count == 0 && run->verdict != VERDICT_RIGHT &&
		    !is_of_kind(&run->traits, findings->kind))
			return false;
	}
	return true;
}

// Adds the lone king and a low answer, where they hold. Without a lead, one of them becomes it. The
// lone king would then bring his own board, and the user's own is not given up for that.
static void add_side_findings(Tester *tester, Findings *findings)
{
	const bool keeps_board = findings->count == 0 && tester->options->boards_path &&
	                         tester->shown.board.knight_count > 0;
	tester->allowance =
		(Allowance){.name = "Trying lone kings", .timeouts_left = MOST_TIMEOUTS - 1};
	const bool fails_alone = !keeps_board && find_lone_king(tester);
	if (fails_alone && !explains_lone_kings(&tester->log, findings))
		findings->list[findings->count++] = FINDING_LONE_KING;
	if (!is_lead(findings, FINDING_TOO_LOW) && simplest_too_low(&tester->log, fails_alone ? 1 : 0))
		findings->list[findings->count++] = FINDING_TOO_LOW;
}

Findings investigate(Tester *tester, Shrunk *shrunk)
{
	Findings findings = {0};
	tester->allowance =
		(Allowance){.name = "Looking for the cause", .timeouts_left = MOST_TIMEOUTS};
	for (size_t i = 0; i < COUNT_OF(finders) && findings.count == 0; i++)
		if (finders[i].holds(tester, &findings))
			findings.list[findings.count++] = finders[i].finding;
	if (!concerns_puzzle(&findings))
		return findings;
	add_side_findings(tester, &findings);
	fit_failure_to_lead(tester, &findings, shrunk);
	findings.has_diagnosis = has_diagnosis(tester, &findings);
	return findings;
}
