// camelot-test: finds a small board on which a solver fails, and says why. See camelot-test(1).
//
//   test -> survey -> shrink -> findings -> report
//
// Each step but the report runs the program, and adds what it sees to one log.
#include "cli/diag.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "tester/keep.h"
#include "tester/report/report.h"

const char program_name[] = "camelot-test";

static void examine(Tester *tester, Report *report)
{
	const Options *const options = tester->options;
	BoardFile file = {0};
	if (options->boards_path)
		file = board_file_read(options->boards_path, options->is_usaco, tester->solver);
	keep_check_target(options, file.count);
	tester->judge = judge_open(options);
	report->score = run_test(tester, &file);
	if (has_failed(report)) {
		run_survey(tester);
		report->shrunk = shrink(tester, NULL);
		report->findings = investigate(tester, &report->shrunk);
	} else if (options->is_usaco && !report->score.other_answer_place) {
		report->has_failed_with_usaco_file = fails_with_only_usaco_file(tester);
	}
	judge_close(&tester->judge);
	free(file.packed);
}

// Keeps the failing input and writes the report. The report is written even if the input cannot be
// kept, so that the test was not in vain.
static Status conclude(Report *report)
{
	const Options *const options = report->options;
	const bool should_keep = has_failed(report) && options->keep_path;
	report->kept = should_keep ? keep_input(options, &report->tester->shown.board) : NOT_KEPT;
	output_print(options->wants_json ? write_json_report : write_report, report);
	if (should_keep && report->kept == NOT_KEPT)
		return STATUS_TROUBLE;
	return has_failed(report) ? STATUS_INVALID : STATUS_OK;
}

int main(int argc, char **argv)
{
	const Options options = options_parse(argc, argv);
	output_standard(); // Check standard output first, so that a long test is not wasted.
	signals_survive_file_limit();
	Tester *const tester = tester_new(&options);
	Report report = {.options = &options, .tester = tester};
	examine(tester, &report);
	const Status status = conclude(&report);
	tester_free(tester);
	return (int)status;
}
