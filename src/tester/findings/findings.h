// A finding is something that runs of the program have shown, and that points towards its bug.
// Findings hold no counts or words: the report takes its counts from the final log.
//
// The section LEADS in camelot(7) explains the whole procedure.
#ifndef TESTER_FINDINGS_FINDINGS_H
#define TESTER_FINDINGS_FINDINGS_H

#include "tester/shrink.h"

// camelot-test(1) says what each means.
typedef enum {
	// These concern how the program runs, reads or writes, so any other would be a mere symptom.
	FINDING_EXIT_STATUS,
	FINDING_FORM,
	FINDING_VARIES,
	FINDING_LAYOUT,
	FINDING_CONSTANT,
	FINDING_EXTRA_OUTPUT,
	// These concern how it solves the puzzle. The last two may stand beside another.
	FINDING_KIND_OF_BOARD,
	FINDING_TWIN,
	FINDING_LONE_KING,
	FINDING_TOO_LOW,
} Finding;

// Other ways to write a board, in the order in which they are tried. Only the first suits the IOI's
// form. The last also cures the fault that the first shows.
typedef enum { NO_LAST_LINE_END, ONE_PIECE_A_LINE, KNIGHTS_ON_ONE_LINE, NO_GAPS, LAYOUTS } Layout;

enum { KNIGHTS_REVERSED = 0 }; // This stands in for the symmetry that would change nothing.

typedef struct {
	int count;
	Finding list[3];    // The first is the lead.
	bool has_diagnosis; // The lead accounts for every failure.
	Kind kind;          // of FINDING_KIND_OF_BOARD
	Layout layout;      // of FINDING_LAYOUT
	Run other_run;      // This is what the form, the repeat or the twin gave.
	int symmetry;       // of the twin, as in core/symmetry.h, or KNIGHTS_REVERSED
} Findings;

// Looks for findings with further runs. It may show another failure that fits the lead better, and
// then updates `shrunk`.
Findings investigate(Tester *tester, Shrunk *shrunk);

// Returns the simplest board on which the answer was too low, or NULL.
const Run *simplest_too_low(const Log *log, int least_knights);

static inline bool is_lead(const Findings *findings, Finding finding)
{
	return findings->count > 0 && findings->list[0] == finding;
}

// Whether the fault seems to lie in how the program solves the puzzle.
static inline bool concerns_puzzle(const Findings *findings)
{
	return findings->count == 0 || findings->list[0] >= FINDING_KIND_OF_BOARD;
}

// A finder returns whether its finding holds, and fills in the details that go with it.
typedef bool Finder(Tester *tester, Findings *findings);

Finder find_exit_status, find_constant, find_extra_output, find_too_low;   // patterns.c
Finder find_form, find_varies, find_varies_rarely, find_layout, find_twin; // reruns.c
Finder find_kind_of_board;                                                 // ranking.c

// Whether lone kings fail too often for it to be luck.
bool find_lone_king(Tester *tester); // ranking.c

#endif
