// The report as one JSON object. Scripts rely on its keys and their order.
#include "base/escape.h"
#include "cli/diag.h"
#include "tester/report/report.h"

#include <inttypes.h>

static const char *status_of(const Report *report)
{
	if (!has_failed(report))
		return "ok";
	if (report->failure.outcome.verdict == VERDICT_CRASH)
		return "crashed";
	return report->failure.outcome.verdict == VERDICT_TIMEOUT ? "timeout" : "wrong";
}

static void add_failure(Buffer *out, const Report *report)
{
	const Trial *const trial = &report->failure;
	const Finding *const diagnosis = findings_diagnosis(&report->findings);
	buffer_add_string(out, ",\"board\":\"");
	buffer_commit(out, put_board(buffer_reserve(out, BOARD_ROOM), &trial->board));
	buffer_print(out, "\",\"moves\":%d,\"output\":", trial->solution.moves);
	escape_for_json(out, answer_start(&trial->answer));
	buffer_add_string(out, ",\"diagnosis\":");
	if (diagnosis) {
		const Text words = word_diagnosis(diagnosis);
		escape_for_json(out, span_of(words.text));
	} else {
		buffer_add_string(out, "null");
	}
}

static void add_leads(Buffer *out, const Report *report)
{
	const Quote errors = quote_errors(&report->failure.errors);
	buffer_add_string(out, ",\"errors\":");
	escape_for_json(out, (Span){errors.bytes, errors.bytes + errors.length});
	buffer_add_string(out, ",\"findings\":[");
	for (int i = 0; i < report->findings.count; i++) {
		const Finding *const finding = &report->findings.list[i];
		const Text words = word_finding(report, finding);
		buffer_print(out, "%s{\"kind\":\"%s\",\"text\":", i > 0 ? "," : "",
		             finding_name(finding->kind));
		escape_for_json(out, span_of(words.text));
		buffer_add_string(out, "}");
	}
	buffer_add_string(out, "]");
}

void write_json_report(Buffer *out, const void *subject)
{
	const Report *const report = subject;
	const Score *const score = &report->score;
	buffer_print(out, "{\"status\":\"%s\"", status_of(report));
	if (has_failed(report))
		add_failure(out, report);
	buffer_print(out, ",\"boards\":%" PRIu64 ",\"passed\":%" PRIu64 ",\"seconds\":%.6f",
	             score->boards, score->passed, score->slowest.seconds);
	if (has_failed(report))
		add_leads(out, report);
	buffer_add_string(out, "}\n");
}

void write_notes_beside_json(const Report *report)
{
	if (report->options->program.hides_another)
		diag("%s", word_which_program(report->options).text);
	if (report->shrunk != SHRUNK_FULLY)
		diag("shrinking stopped early, %s", word_early_stop(report->shrunk).text);
	if (!has_failed(report) && report->options->is_usaco && report->score.untidy_ends)
		diag("%s", word_untidy_ends(report->score.untidy_ends).text);
}
