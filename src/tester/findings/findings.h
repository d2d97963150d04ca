// A finding is something that runs of the program have shown, and that points towards its bug.
// Findings are data: the report puts them into words.
#ifndef TESTER_FINDINGS_FINDINGS_H
#define TESTER_FINDINGS_FINDINGS_H

#include "tester/boards.h"
#include "tester/probe.h"

// They are looked for in this order, and camelot-test(1) says what each means.
typedef enum {
	FINDING_VARIES,
	FINDING_FORM,
	FINDING_LAYOUT,
	FINDING_CONSTANT,
	FINDING_EXTRA_OUTPUT,
	FINDING_LONE_KING,
	FINDING_SHORTCUT,
	FINDING_SIZE,
	FINDING_TOO_LOW,
	FINDING_SYMMETRY,
	FINDING_KINDS
} FindingKind;

enum { KNIGHTS_REORDERED = 0 };

typedef struct {
	FindingKind kind;
	bool is_diagnosis;
	Tally these, others; // the boards that it is about, and the rest
	union {
		Outcome other_outcome; // of varies
		Entry example;         // of too-low
		int symmetry;          // as in core/symmetry.h, or KNIGHTS_REORDERED
		struct {
			Measure measure;
			int limit;
		} size;
		struct {
			Variant variant;
			bool explains_failure; // The failing board exposes the variant.
			int needed_radius;     // by that board, if the shortcut has a radius
		} shortcut;
	};
} Finding;

typedef struct {
	int count;
	Finding list[(int)FINDING_KINDS + SHORTCUT_COUNT]; // the most useful first
	bool is_complete; // One of them explains the failure, so the later kinds were not looked for.
} Findings;

// It may run the program further.
Findings investigate(const Judge *judge, Log *log, Boards *boards, const Trial *failure);

const char *finding_name(FindingKind kind);

// Returns NULL if there is none.
const Finding *findings_diagnosis(const Findings *findings);
bool findings_include(const Findings *findings, FindingKind kind);

#endif
