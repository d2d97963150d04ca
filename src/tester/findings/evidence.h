// Weighs what the log says for a kind of board.
#ifndef TESTER_FINDINGS_EVIDENCE_H
#define TESTER_FINDINGS_EVIDENCE_H

#include "tester/tester.h"

enum { MOST_TRIES = 30 }; // A kind is dropped if this many fresh boards of it do not confirm it.

static const double least_contrast = 4; // A kind with less is not worth a run.

// A kind that may become the lead. A try is a fresh board of the kind, and a control is one that is
// not. Tries confirm the kind, and controls give it the chance to be refuted.
typedef struct {
	Kind kind;
	int place; // This breaks ties: kinds that have words of their own come first.
	int tries, controls;
	Tally fresh; // the results of its tries

	double contrast; // how well it parts the failures from the right answers, or 0 if it is dropped
	bool is_confirmed;
	bool is_exact; // Its variant gives every answer.
	int controls_needed;
} Candidate;

// Brings a candidate's limit and its last four fields up to date with the log.
void assess(Tester *tester, Candidate *candidate);

// Whether the fresh boards failed too often to be like the others.
bool is_beyond_luck(Tally fresh, Tally others);

// Whether the variant gives the program's very answer on every board that it finished. Where the
// variant leaves no way to gather, any failure fits it.
bool gives_every_answer(const Tester *tester, Variant variant);

// Counts the boards on which the variant has an answer, and the program gave that one.
int count_same_answers(const Tester *tester, Variant variant);

#endif
