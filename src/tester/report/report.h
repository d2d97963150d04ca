// Tells what the tester found, in words for a beginner or as JSON.
#ifndef TESTER_REPORT_REPORT_H
#define TESTER_REPORT_REPORT_H

#include "tester/findings/findings.h"
#include "tester/keep.h"
#include "tester/report/text.h"
#include "tester/test.h"

typedef struct {
	const Options *options;
	const Tester *tester;
	Score score;

	// These are set only after a failure.
	Shrunk shrunk;
	Findings findings;
	Kept kept;
} Report;

static inline bool has_failed(const Report *report)
{
	return report->score.first_failure > 0;
}

// Both are for output_print, and take a Report.
void write_report(Buffer *out, const void *subject);      // report.c
void write_json_report(Buffer *out, const void *subject); // json.c

// Says on standard error what the JSON has no key for.
void write_notes_beside_json(const Report *report); // json.c

// These are in verdict.c.
void tell_pass(Buffer *out, const Report *report);
void tell_verdict(Buffer *out, const Report *report);
Text word_early_stop(Shrunk shrunk);
Text word_partial_counts(void);
Text word_which_program(const Options *options);
Text word_untidy_ends(unsigned ends);

// These are in wording.c. The words for a twin end with a colon, for its board to follow.
Text word_finding(const Report *report, Finding finding);
Text word_diagnosis(const Report *report);
Text word_facts(const Report *report);

#endif
