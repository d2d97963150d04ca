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
	bool has_failed_with_usaco_file; // on the further run after a pass

	// These are set only after a failure.
	Shrunk shrunk;
	Findings findings;
	Kept kept;
} Report;

static inline bool has_failed(const Report *report)
{
	return report->score.passed < report->score.boards;
}

// Both are for output_print, and take a Report.
void write_report(Buffer *out, const void *subject);      // report.c
void write_json_report(Buffer *out, const void *subject); // json.c

// Whether the report draws the right moves.
bool has_picture(const Report *report); // report.c

// Writes the notes that go with the verdict. The JSON has no keys for them, so with --json they go
// to standard error.
void tell_notes(Buffer *out, const Report *report); // notes.c

// These are in verdict.c.
void tell_pass(Buffer *out, const Report *report);
void tell_verdict(Buffer *out, const Report *report);
void add_failed_places(Buffer *out, const Score *score, const char *separator);

// These are in next_step.c. The second writes the user's command line with one option changed.
void tell_next_step(Buffer *out, const Report *report);
void tell_command_with(Buffer *out, const Report *report, char letter, const char *value);

// These are in wording.c. The words for a twin end with a colon, for its board to follow.
Text word_finding(const Report *report, Finding finding);
Text word_diagnosis(const Report *report);
Text word_facts(const Report *report);

#endif
