// camelot-test: finds a small board on which a solver fails, and says why. See camelot-test(1).
//
//   boards -> test -> survey -> shrink -> findings -> report
//
// Each step from the test to the findings runs the program, and adds what it sees to one log.
#include "cli/diag.h"
#include "cli/flags.h"
#include "cli/output.h"
#include "tester/keep.h"
#include "tester/report/report.h"

const char program_name[] = "camelot-test";

static void examine(Report *report, Log *log)
{
	const Options *const options = report->options;
	Boards boards = boards_open(options, report->solver);
	BoardFile file = {0};
	if (options->boards_path)
		file = board_file_read(options->boards_path, options->is_usaco, report->solver);
	keep_check_target(options, file.count);
	Mirror scratch;
	const Judge judge = judge_open(options, report->solver, &scratch);
	report->score = run_test(&judge, log, &boards, &file, &report->failure);
	if (has_failed(report)) {
		run_survey(&judge, log, &boards, &report->failure);
		report->shrunk = shrink(&judge, log, &report->failure);
		report->findings = investigate(&judge, log, &boards, &report->failure);
	}
	judge_close();
	boards_close(&boards);
	free(file.packed);
}

// If the input cannot be kept, the report is still written, so that the test was not in vain.
static Status conclude(Report *report)
{
	const Options *const options = report->options;
	const bool should_keep = has_failed(report) && options->keep_path;
	char storage[BOARD_ROOM];
	report->is_kept =
		should_keep && keep_input(options->keep_path, input_text(input_format(options->is_usaco),
	                                                             &report->failure.board, storage));
	if (options->wants_json)
		write_notes_beside_json(report);
	output_print(options->wants_json ? write_json_report : write_report, report);
	if (should_keep && !report->is_kept)
		return STATUS_TROUBLE;
	return has_failed(report) ? STATUS_INVALID : STATUS_OK;
}

int main(int argc, char **argv)
{
	const Options options = options_parse(argc, argv);
	output_standard(); // Check standard output first, so that a long test is not wasted.
	Solver *const solver = must_have(solver_new(kernel_in_use()));
	Log *const log = log_new();
	Report report = {.options = &options, .solver = solver, .log = log};
	examine(&report, log);
	const Status status = conclude(&report);
	free(log);
	solver_free(solver);
	return (int)status;
}
