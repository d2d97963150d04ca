// The report as one JSON object. Scripts rely on its keys and their order.
#include "base/escape.h"
#include "tester/report/report.h"

#include <inttypes.h>

static const char *status_of(const Report *report)
{
	const Verdict verdict = report->tester->shown.verdict;
	if (!has_failed(report))
		return "ok";
	return verdict == VERDICT_CRASH ? "crashed" : verdict == VERDICT_TIMEOUT ? "timeout" : "wrong";
}

static const char *name_of(Finding finding, Kind kind)
{
	static const char *const names[] = {
		[FINDING_EXIT_STATUS] = "constant", [FINDING_FORM] = "form",
		[FINDING_VARIES] = "varies",        [FINDING_LAYOUT] = "layout",
		[FINDING_CONSTANT] = "constant",    [FINDING_EXTRA_OUTPUT] = "extra-output",
		[FINDING_TWIN] = "symmetry",        [FINDING_LONE_KING] = "lone-king",
		[FINDING_TOO_LOW] = "too-low",
	};
	if (finding == FINDING_KIND_OF_BOARD)
		return kind.trait == EXPOSES_VARIANT ? "shortcut" : "size";
	return names[finding];
}

static void add_text(Buffer *out, Text text)
{
	escape_for_json(out, span_of(text.text));
}

static void add_failure(Buffer *out, const Report *report)
{
	const Run *const run = &report->tester->shown;
	buffer_add_string(out, ",\"board\":\"");
	buffer_commit(out, put_board(buffer_reserve(out, BOARD_ROOM), &run->board));
	buffer_print(out, "\",\"moves\":%d,\"output\":", run->solution.moves);
	escape_for_json(out, answer_start(answer_in(&report->tester->shown_transcript)));
	buffer_add_string(out, ",\"diagnosis\":");
	if (report->findings.has_diagnosis)
		add_text(out, word_diagnosis(report));
	else
		buffer_add_string(out, "null");
}

static void add_findings(Buffer *out, const Report *report)
{
	const Findings *const findings = &report->findings;
	const Quote errors = quote_errors(&report->tester->shown_transcript.errors);
	buffer_add_string(out, ",\"errors\":");
	escape_for_json(out, (Span){errors.bytes, errors.bytes + errors.length});
	buffer_add_string(out, ",\"findings\":[");
	for (int i = 0; i < findings->count; i++) {
		Text words = word_finding(report, findings->list[i]);
		if (findings->list[i] == FINDING_TWIN)
			words = text_of("%s %s", words.text,
			                board_in_one_line(&findings->other_run.board, false).text);
		buffer_print(out, "%s{\"kind\":\"%s\",\"text\":", i > 0 ? "," : "",
		             name_of(findings->list[i], findings->kind));
		add_text(out, words);
		buffer_add_string(out, "}");
	}
	buffer_add_string(out, "]");
}

void write_json_report(Buffer *out, const void *subject)
{
	const Report *const report = subject;
	const Score *const score = &report->score;
	tell_notes(out, report);
	buffer_print(out, "{\"status\":\"%s\"", status_of(report));
	if (has_failed(report))
		add_failure(out, report);
	buffer_print(out, ",\"boards\":%" PRIu64 ",\"passed\":%" PRIu64 ",\"seconds\":%.6f",
	             score->boards, score->passed, score->slowest.seconds);
	if (has_failed(report))
		add_findings(out, report);
	if (report->options->tries_all) {
		buffer_add_string(out, ",\"failed\":[");
		add_failed_places(out, score, ",");
		buffer_add_string(out, "]");
	}
	buffer_add_string(out, "}\n");
}
