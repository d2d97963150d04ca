// Lays out the report of a failure. The evidence comes first, and may scroll away. The verdict, the
// lead and the next step come last, and are short enough to stay on a screen of 24 lines.
#include "tester/report/report.h"

#include "cli/output.h"
#include "tester/run/task_files.h"

enum { MOST_KNIGHTS_LISTED = 99, MOST_KNIGHTS_DRAWN = 8, MOST_ROWS_DRAWN = 15 };

static void add_empty_line(Buffer *out)
{
	buffer_add_string(out, "\n");
}

// Writes a board as the program gets it, between empty lines.
static void add_input(Buffer *out, const Report *report, const Board *board)
{
	char storage[BOARD_ROOM];
	add_empty_line(out);
	buffer_add(out, input_text((Input){.is_usaco = report->options->is_usaco}, board, storage));
	add_empty_line(out);
}

static void tell_input(Buffer *out, const Report *report)
{
	const Board *const board = &report->tester->shown.board;
	const bool is_usaco = report->options->is_usaco;
	if (board->knight_count > MOST_KNIGHTS_LISTED) {
		say(out,
		    "Your program got a board with %s. That is too long to print, but --keep=FILE, before "
		    "the command, saves it.",
		    describe_board(board, is_usaco).text);
		add_empty_line(out);
		return;
	}
	if (is_usaco)
		say(out, "The board has %s.", describe_board(board, true).text);
	say(out, "Your program got this on standard input and in %s:", input_file_name(is_usaco));
	add_input(out, report, board);
}

// The moves must be few, and the program must have got as far as a number.
bool has_picture(const Report *report)
{
	const Run *const run = &report->tester->shown;
	return is_number(run->verdict) && concerns_puzzle(&report->findings) &&
	       run->board.knight_count <= MOST_KNIGHTS_DRAWN && run->board.size.rows <= MOST_ROWS_DRAWN;
}

static void tell_solution(Buffer *out, const Tester *tester)
{
	const Run *const run = &tester->shown;
	say(out, "A right solution, gathering on %s (K is the king, and N a knight):",
	    square_name(run->solution.square).text);
	add_empty_line(out);
	draw_solution(out, &(Result){
						   .board = &run->board,
						   .solution = run->solution,
						   .route = solver_route(tester->solver, &run->board, run->solution.square),
						   .has_colour = output_has_colour(),
					   });
}

static void tell_quote(Buffer *out, const char *place, Quote quote)
{
	if (quote.length == 0)
		return;
	say(out, "It wrote this to %s:", place);
	write_quote(out, &quote);
	add_empty_line(out);
}

// Quotes what the program wrote, except for a number, which the verdict gives.
static void tell_transcript(Buffer *out, const Tester *tester)
{
	const Transcript *const transcript = &tester->shown_transcript;
	const bool has_file = span_length(capture_text(&transcript->file)) > 0;
	if (!is_number(tester->shown.verdict))
		tell_quote(out, has_file ? transcript->file_name : "standard output",
		           quote_answer(has_file ? &transcript->file : &transcript->output));
	tell_quote(out, "standard error", quote_errors(&transcript->errors));
}

// Writes the lead and what stands beside it. The words for a lone king say all that his diagnosis
// does.
static void tell_findings(Buffer *out, const Report *report)
{
	const Findings *const findings = &report->findings;
	if (report->tester->log.count > report->tester->scored_in_log)
		say(out, "Further boards were tried, to find the cause.");
	if (findings->count == 0 || is_lead(findings, FINDING_TWIN) ||
	    is_lead(findings, FINDING_TOO_LOW))
		say(out, "%s", word_facts(report).text);
	if (findings->has_diagnosis && !is_lead(findings, FINDING_LONE_KING))
		say(out, "%s", word_diagnosis(report).text);
	for (int i = 0; i < findings->count; i++) {
		say(out, "%s", word_finding(report, findings->list[i]).text);
		if (findings->list[i] == FINDING_TWIN)
			add_input(out, report, &findings->other_run.board);
	}
	if (findings->count != 1 || !is_lead(findings, FINDING_TWIN))
		add_empty_line(out);
}

void write_report(Buffer *out, const void *subject)
{
	const Report *const report = subject;
	if (!has_failed(report)) {
		tell_pass(out, report);
		return;
	}
	tell_input(out, report);
	if (has_picture(report))
		tell_solution(out, report->tester);
	tell_transcript(out, report->tester);
	tell_verdict(out, report);
	add_empty_line(out);
	tell_findings(out, report);
	tell_next_step(out, report);
}
