// The report. Whatever the program wrote is escaped on its way into it.
#include "tester/report.h"

#include "base/escape.h"
#include "cli/output.h"
#include "format/notation.h"
#include "tester/boards.h"

#include <inttypes.h>
#include <signal.h>

enum { SHOWN_CHARACTERS = 60, SHOWN_LINES = 10 };

// The start of the program's answer. `is_cut` says whether there was more.
static Span shown_answer(const Capture *answer, bool *is_cut)
{
	const Span text = capture_text(answer);
	Span rest = text;
	for (int i = 0; i < SHOWN_CHARACTERS && rest.start < rest.end; i++)
		utf8_take(&rest);
	*is_cut = answer->is_cut || rest.start < rest.end;
	return (Span){text.start, rest.start};
}

static void quote_lines(Buffer *out, Span text, const char *ending)
{
	buffer_add_string(out, "\n");
	for (const char *end; text.start < text.end; text.start = end + (end < text.end)) {
		end = memchr(text.start, '\n', span_length(text));
		end = end ? end : text.end;
		buffer_add_string(out, "  | ");
		escape_for_terminal(out, (Span){text.start, end});
		buffer_print(out, "%s\n", end + 1 >= text.end ? ending : "");
	}
}

static void tell_wrong(Buffer *out, const Trial *trial)
{
	bool is_cut;
	const Span answer = shown_answer(&trial->answer, &is_cut);
	const char *const place = trial->answer_file ? trial->answer_file : "standard output";
	int32_t number;
	if (capture_number(&trial->answer, &number)) {
		buffer_print(out, "WRONG: your program answered %.*s%s, but the minimum is %d.\n",
		             (int)span_length(answer), answer.start, is_cut ? "..." : "",
		             trial->solution.moves);
	} else if (span_length(answer) == 0) {
		buffer_print(out, "WRONG: your program wrote no answer to %s%s.\nThe minimum is %d.\n",
		             place, trial->answer_file ? "" : " or to the task's output file",
		             trial->solution.moves);
	} else {
		buffer_print(out,
		             "WRONG: your program must write one integer and nothing else. The minimum is "
		             "%d.\nIt wrote this to %s:\n",
		             trial->solution.moves, place);
		quote_lines(out, answer, is_cut ? "..." : "");
	}
}

static const char *signal_name(int number)
{
	static const struct {
		int number;
		const char *name;
	} names[] = {
		{SIGSEGV, "SIGSEGV: often an index out of range, or endless recursion"},
		{SIGBUS, "SIGBUS: often an index out of range"},
		{SIGABRT, "SIGABRT: often a failed assertion or an uncaught exception"},
		{SIGFPE, "SIGFPE: often a division by zero"},
		{SIGILL, "SIGILL: often a function that does not return its value"},
		{SIGKILL, "SIGKILL: often for using too much memory"},
		{SIGXFSZ, "SIGXFSZ: it wrote too large a file"},
		{SIGALRM, "SIGALRM"},
		{SIGHUP, "SIGHUP"},
		{SIGINT, "SIGINT"},
		{SIGPIPE, "SIGPIPE"},
		{SIGQUIT, "SIGQUIT"},
		{SIGSYS, "SIGSYS"},
		{SIGTERM, "SIGTERM"},
		{SIGTRAP, "SIGTRAP"},
		{SIGUSR1, "SIGUSR1"},
		{SIGUSR2, "SIGUSR2"},
		{SIGXCPU, "SIGXCPU"},
	};
	for (size_t i = 0; i < sizeof names / sizeof names[0]; i++)
		if (names[i].number == number)
			return names[i].name;
	return strsignal(number);
}

static void quote_errors(Buffer *out, const Capture *errors)
{
	Span text = capture_text(errors);
	const char *start = text.end;
	for (int lines = 0; start > text.start && (start[-1] != '\n' || ++lines < SHOWN_LINES);)
		start--;
	if (start == text.end)
		return;
	buffer_print(out, "\n%s standard error:\n",
	             errors->is_cut || start > text.start ? "The end of its" : "Its");
	quote_lines(out, (Span){start, text.end}, "");
}

static void tell_verdict(Buffer *out, const Findings *findings)
{
	const Trial *const trial = &findings->trial;
	if (trial->verdict == VERDICT_WRONG) {
		tell_wrong(out, trial);
		return;
	}
	if (trial->verdict == VERDICT_TIMEOUT)
		buffer_print(out, "TIMEOUT: your program was still running after %g s (see --limit).\n",
		             findings->options->time_limit);
	else if (trial->ending.signal)
		buffer_print(out, "CRASHED: your program was ended by a signal.\nIt was %s.\n",
		             signal_name(trial->ending.signal));
	else
		buffer_print(out, "CRASHED: your program ended with status %d, and only 0 means success.\n",
		             trial->ending.status);
	bool is_cut;
	const Span answer = shown_answer(&trial->answer, &is_cut);
	buffer_print(out, "The minimum is %d.%s\n", trial->solution.moves,
	             span_length(answer) ? " It had written this:" : "");
	if (span_length(answer) > 0)
		quote_lines(out, answer, is_cut ? "..." : "");
	quote_errors(out, &trial->errors);
}

static void tell_input(Buffer *out, const Findings *findings)
{
	const Options *const options = findings->options;
	buffer_print(out, "\nIt got this on standard input, and in %s:\n\n",
	             input_names[options->is_usaco]);
	write_input(out, options, &findings->trial.board);
	if (findings->early_stop)
		buffer_print(out, "\nShrinking stopped early, %s.\nA smaller board may fail too.\n",
		             findings->early_stop);
}

static void draw_solution(Buffer *out, const Findings *findings)
{
	const Trial *const trial = &findings->trial;
	const Format *const format = output_has_colour() ? format_picture.in_colour : &format_picture;
	buffer_add_string(
		out, "\nA right solution (K is the king, N a knight, and [ ] where they gather):\n\n");
	format->write(out, &(Result){&trial->board, trial->solution,
	                             .route = solver_route(findings->solver, &trial->board,
	                                                   trial->solution.square)});
}

static void tell_cause(Buffer *out, const Findings *findings)
{
	if (findings->diagnosis[0])
		buffer_print(out, "%s\n", findings->diagnosis);
	else if (findings->trial.verdict == VERDICT_WRONG)
		buffer_add_string(
			out, "No single known mistake explains its answers. Try this board in a debugger.\n");
	else
		buffer_add_string(out, "Try this board in a debugger.\n");
	if (!findings->fails_sample)
		return;
	buffer_add_string(
		out, "\nIt fails even on the task's sample, so it may expect the other input form.\n");
	buffer_add_string(
		out, findings->options->is_usaco
				 ? "If it reads one line like D4A3A8H1H8, leave out --usaco.\n"
				 : "If it reads the rows and columns first, then pieces like D 4, add --usaco.\n");
}

static void tell_pass(Buffer *out, const Findings *findings)
{
	const Options *const options = findings->options;
	const bool is_one = findings->boards == 1;
	buffer_print(out, "OK: your program was right on %s%" PRIu64 " board%s.\n\n",
	             is_one ? "" : "all ", findings->boards, is_one ? "" : "s");
	buffer_print(out, "The test is %sboards of %s%dx%d:\n",
	             starts_with_sample(options) ? "the task's sample, then " : "",
	             options->is_usaco ? "up to " : "", options->largest.cols, options->largest.rows);
	buffer_add_string(out, "some made to catch known mistakes, and some at random.\n");
	if (findings->boards < EVERY_KIND)
		buffer_print(out, "It takes %d boards to try every known mistake.\n", EVERY_KIND);
	buffer_print(
		out, "A pass is no proof. For other boards, try --seed=%" PRIu64 " or a larger --count.\n",
		options->seed + 1);
}

void write_report(Buffer *out, const void *subject)
{
	const Findings *const findings = subject;
	if (findings->trial.verdict == VERDICT_OK) {
		tell_pass(out, findings);
		return;
	}
	tell_verdict(out, findings);
	tell_input(out, findings);
	draw_solution(out, findings);
	tell_cause(out, findings);
}

void write_json_report(Buffer *out, const void *subject)
{
	static const char *const statuses[] = {"ok", "wrong", "crashed", "timeout"};
	const Findings *const findings = subject;
	const Trial *const trial = &findings->trial;
	buffer_print(out, "{\"status\":\"%s\",", statuses[trial->verdict]);
	if (trial->verdict == VERDICT_OK) {
		buffer_print(out, "\"boards\":%" PRIu64 "}\n", findings->boards);
		return;
	}
	buffer_add_string(out, "\"board\":\"");
	buffer_commit(out, put_board(buffer_reserve(out, BOARD_ROOM), &trial->board));
	buffer_print(out, "\",\"moves\":%d,\"output\":", trial->solution.moves);
	bool is_cut;
	escape_for_json(out, shown_answer(&trial->answer, &is_cut));
	buffer_add_string(out, ",\"diagnosis\":");
	if (findings->diagnosis[0])
		escape_for_json(out, span_of(findings->diagnosis));
	else
		buffer_add_string(out, "null");
	buffer_add_string(out, "}\n");
}
