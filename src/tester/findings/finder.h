// A finder looks for one kind of finding. It reads the log, may probe, and adds what it has seen.
#ifndef TESTER_FINDINGS_FINDER_H
#define TESTER_FINDINGS_FINDER_H

#include "tester/findings/findings.h"

typedef struct {
	const Options *options;
	const Trial *failure;
	const Log *log;
	Solver *solver;
	Boards *boards;
	Prober prober;
	Findings findings; // so far
} Inquiry;

typedef void Finder(Inquiry *inquiry);

Finder find_varies, find_form, find_layout, find_symmetry;             // reruns.c
Finder find_constant, find_extra_output, find_lone_king, find_too_low; // patterns.c
Finder find_size;                                                      // size.c
Finder find_shortcuts;                                                 // shortcut.c

void add_finding(Inquiry *inquiry, Finding finding);

// Whether the failing board exposes a shortcut that has been found.
bool is_explained_by_shortcut(const Inquiry *inquiry);

// Returns 8x8 where the test allows it, grown if need be to hold the failing board.
static inline Size moderate_size(const Inquiry *inquiry)
{
	return size_max(boards_fit(inquiry->boards, (Size){8, 8}), inquiry->failure->board.size);
}

static inline bool has_timed_out(const Inquiry *inquiry)
{
	return inquiry->failure->outcome.verdict == VERDICT_TIMEOUT;
}

#endif
