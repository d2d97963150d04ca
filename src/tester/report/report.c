// Lays out the report of a failure. It must fit MOST_LINES, so each part is measured first, and
// the picture and then the input give way to the rest.
#include "tester/report/report.h"

#include "cli/output.h"
#include "tester/run/task_files.h"

enum { MOST_LINES = 40, LONGEST_COMMAND_BOARD = 54 };

// What the report has room for.
typedef struct {
	int findings;
	bool has_input, has_picture;
} Contents;

static void tell_input(Buffer *out, const Report *report, bool has_room)
{
	const Board *const board = &report->failure.board;
	const bool is_usaco = report->options->is_usaco;
	const Text what = describe_board(board->size, board->knight_count, is_usaco);
	buffer_add_string(out, "\n");
	if (has_room) {
		if (is_usaco)
			say(out, "The board has %s.", what.text);
		say(out, "Your program got this on standard input and in %s:", input_file_name(is_usaco));
		buffer_add_string(out, "\n");
		input_format(is_usaco)->write(out, &(Result){.board = board});
	} else {
		say(out, "Its input had %s. That does not fit here, but --keep saves it.", what.text);
	}
	if (report->shrunk != SHRUNK_FULLY) {
		buffer_add_string(out, "\n");
		say(out, "Shrinking stopped early, %s. A smaller board may fail too.",
		    word_early_stop(report->shrunk).text);
	}
}

// The right moves are of no help if the program did not get as far as a wrong number, or if its
// fault lies in how it reads the board.
static bool needs_picture(const Report *report)
{
	const Findings *const findings = &report->findings;
	return report->failure.outcome.verdict == VERDICT_WRONG_NUMBER &&
	       (!findings->is_complete || findings_diagnosis(findings));
}

// Either way this ends with an empty line, as a picture does.
static void tell_solution(Buffer *out, const Report *report, bool has_room)
{
	const Trial *const trial = &report->failure;
	buffer_add_string(out, "\n");
	if (!needs_picture(report))
		return;
	if (!has_room) {
		say(out, "Its solution does not fit here. Use --keep=FILE, and then camelot %s FILE.",
		    report->options->is_usaco ? "-ud" : "-d");
		buffer_add_string(out, "\n");
		return;
	}
	const Format *const format = output_has_colour() ? format_picture.in_colour : &format_picture;
	const Route *const route = solver_route(report->solver, &trial->board, trial->solution.square);
	say(out, "A right solution (K is the king, N a knight, and [ ] where they gather):");
	const Size size = trial->board.size;
	if (size.cols != size.rows)
		say(out, "In its title, %dx%d means %s and %s.", size.cols, size.rows,
		    counted((uint64_t)size.cols, "column").text, counted((uint64_t)size.rows, "row").text);
	format->write(out,
	              &(Result){.board = &trial->board, .solution = trial->solution, .route = route});
}

static void tell_errors(Buffer *out, const Report *report)
{
	const Quote errors = quote_errors(&report->failure.errors);
	if (errors.length == 0)
		return;
	say(out, "It wrote this to standard error:");
	write_quote(out, &errors);
	buffer_add_string(out, "\n");
}

// The finding about a lone king says all that its diagnosis does.
static void tell_findings(Buffer *out, const Report *report, int count)
{
	const Findings *const findings = &report->findings;
	for (const Finding *finding = findings->list; finding < findings->list + count; finding++) {
		if (finding > findings->list)
			buffer_add_string(out, "\n");
		if (finding->is_diagnosis && finding->kind != FINDING_LONE_KING)
			say(out, "%s %s", word_diagnosis(finding).text, word_finding(report, finding).text);
		else
			say(out, "%s", word_finding(report, finding).text);
	}
	if (count < findings->count)
		say(out, "With --json you get %s.",
		    counted((uint64_t)(findings->count - count), "further finding").text);
}

static void tell_map_command(Buffer *out, const Report *report)
{
	char board[BOARD_ROOM];
	const int length = (int)(put_board(board, &report->failure.board) - board);
	if (length > LONGEST_COMMAND_BOARD) {
		say(out,
		    "For the cost of every square, to compare with your own table, give that file to "
		    "camelot %s--map.",
		    report->options->is_usaco ? "--usaco " : "");
		return;
	}
	say(out, "This prints the cost of every square, to compare with your own table:");
	buffer_print(out, "  echo %.*s | camelot --map\n", length, board);
}

static void tell_next_step(Buffer *out, const Report *report)
{
	const Options *const options = report->options;
	const Findings *const findings = &report->findings;
	buffer_add_string(out, "\n");
	if (findings_include(findings, FINDING_FORM))
		say(out, "Next: run the test again in that form.");
	else if (findings_include(findings, FINDING_VARIES) &&
	         report->failure.outcome.verdict == VERDICT_TIMEOUT)
		say(out, "Next: run the test again. If this comes back, try a larger --limit.");
	else if (findings_include(findings, FINDING_VARIES))
		say(out,
		    "Next: find what differs between runs. For C or C++, try valgrind, or compile with "
		    "-fsanitize=address,undefined.");
	else if (report->is_kept)
		say(out,
		    "Next: debug it on %s, which now holds this input. Then give that file to --boards, to "
		    "see if this board is fixed.",
		    options->keep_path);
	else
		say(out, "Next: save this input with --keep=%s, and debug your program on it.",
		    input_file_name(options->is_usaco));
	if (findings->count == 0 && report->failure.outcome.verdict == VERDICT_WRONG_NUMBER)
		tell_map_command(out, report);
}

static void tell_failure(Buffer *out, const Report *report, Contents contents)
{
	tell_verdict(out, report);
	tell_input(out, report, contents.has_input);
	tell_solution(out, report, contents.has_picture);
	tell_errors(out, report);
	tell_facts(out, report);
	tell_findings(out, report, contents.findings);
	tell_next_step(out, report);
}

static void count_line_ends(void *context, Span bytes)
{
	int *const lines = context;
	for (const char *at = bytes.start; at < bytes.end; at++)
		*lines += *at == '\n';
}

static bool fits(const Report *report, Contents contents)
{
	char storage[2 * BOARD_ROOM];
	int lines = 0;
	Buffer out = buffer_over(storage, sizeof storage, (Sink){count_line_ends, &lines});
	tell_failure(&out, report, contents);
	buffer_flush(&out);
	return lines <= MOST_LINES;
}

void write_report(Buffer *out, const void *subject)
{
	const Report *const report = subject;
	if (!has_failed(report)) {
		tell_pass(out, report);
		return;
	}
	Contents contents = {report->findings.count, true, true};
	if (!fits(report, contents))
		contents.has_picture = false;
	if (!fits(report, contents))
		contents.has_input = false;
	while (contents.findings > 1 && !fits(report, contents))
		contents.findings--;
	tell_failure(out, report, contents);
}
