// Tells what the tester found, in words for a beginner or as JSON.
#ifndef TESTER_REPORT_REPORT_H
#define TESTER_REPORT_REPORT_H

#include "tester/findings/findings.h"
#include "tester/report/text.h"
#include "tester/shrink.h"
#include "tester/test.h"

typedef struct {
	const Options *options;
	Solver *solver;
	const Log *log;
	Score score;

	// These are set only after a failure.
	Trial failure;
	Shrunk shrunk;
	Findings findings;
	bool is_kept;
} Report;

static inline bool has_failed(const Report *report)
{
	return report->score.passed < report->score.boards;
}

// Both are for output_print, and take a Report.
void write_report(Buffer *out, const void *subject);      // report.c
void write_json_report(Buffer *out, const void *subject); // json.c

// Says on standard error what the JSON has no key for.
void write_notes_beside_json(const Report *report); // json.c

// These are the parts of the report in words.
void tell_pass(Buffer *out, const Report *report);    // verdict.c
void tell_verdict(Buffer *out, const Report *report); // verdict.c
void tell_facts(Buffer *out, const Report *report);   // facts.c

// These words are shared by both reports. They are in wording.c.
Text word_finding(const Report *report, const Finding *finding);
Text word_diagnosis(const Finding *finding);
Text word_early_stop(Shrunk shrunk);
Text word_which_program(const Options *options);
Text word_untidy_ends(unsigned ends);

#endif
