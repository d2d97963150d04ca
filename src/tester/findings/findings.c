// The table of the kinds of finding.
#include "tester/findings/finder.h"

enum { MOST_TIMEOUTS = 2 };

static const struct {
	const char *name;
	Finder *find;
	bool explains_all; // Any later finding would be a mere symptom of this one.
} kinds[] = {
	[FINDING_VARIES] = {"varies", find_varies, true},
	[FINDING_FORM] = {"form", find_form, true},
	[FINDING_LAYOUT] = {"layout", find_layout, true},
	[FINDING_CONSTANT] = {"constant", find_constant, true},
	[FINDING_EXTRA_OUTPUT] = {"extra-output", find_extra_output, true},
	[FINDING_LONE_KING] = {"lone-king", find_lone_king, false},
	[FINDING_SHORTCUT] = {"shortcut", find_shortcuts, false},
	[FINDING_SIZE] = {"size", find_size, true},
	[FINDING_TOO_LOW] = {"too-low", find_too_low, false},
	[FINDING_SYMMETRY] = {"symmetry", find_symmetry, false},
};
_Static_assert(COUNT_OF(kinds) == FINDING_KINDS, "each kind of finding needs a row");

// A lone king explains the failure only if no board with knights has failed in his place.
void add_finding(Inquiry *inquiry, Finding finding)
{
	Findings *const findings = &inquiry->findings;
	findings->list[findings->count++] = finding;
	if (finding.kind == FINDING_LONE_KING)
		findings->is_complete = inquiry->failure->board.knight_count == 0;
	else
		findings->is_complete = kinds[finding.kind].explains_all || finding.is_diagnosis;
}

bool is_explained_by_shortcut(const Inquiry *inquiry)
{
	const Findings *const findings = &inquiry->findings;
	for (int i = 0; i < findings->count; i++)
		if (findings->list[i].kind == FINDING_SHORTCUT &&
		    findings->list[i].shortcut.explains_failure)
			return true;
	return false;
}

Findings investigate(const Judge *judge, Log *log, Boards *boards, const Trial *failure)
{
	Inquiry inquiry = {
		.options = judge->options,
		.failure = failure,
		.log = log,
		.solver = judge->solver,
		.boards = boards,
		.prober = prober_start(judge, log, "Looking for the cause", MOST_TIMEOUTS),
	};
	for (FindingKind kind = 0; kind < FINDING_KINDS && !inquiry.findings.is_complete; kind++)
		kinds[kind].find(&inquiry);
	return inquiry.findings;
}

const char *finding_name(FindingKind kind)
{
	return kinds[kind].name;
}

const Finding *findings_diagnosis(const Findings *findings)
{
	for (int i = 0; i < findings->count; i++)
		if (findings->list[i].is_diagnosis)
			return &findings->list[i];
	return NULL;
}

bool findings_include(const Findings *findings, FindingKind kind)
{
	for (int i = 0; i < findings->count; i++)
		if (findings->list[i].kind == kind)
			return true;
	return false;
}
