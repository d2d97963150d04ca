// The report's first lines: that the program passed, or how it failed.
#include "tester/report/report.h"
#include "tester/run/task_files.h"

#include <inttypes.h>
#include <signal.h>

static const double usaco_seconds = 1;

static void tell_coverage(Buffer *out, const Report *report)
{
	const Options *const options = report->options;
	const int every_stage = options->is_usaco ? LAST_STAGE : MEDIUM_STAGE;
	if (options->boards_path) {
		say(out,
		    "A pass is no proof. Without --boards, the test makes boards of its own to catch known "
		    "shortcuts.");
		return;
	}
	say(out,
	    "The test goes from simple boards to ones that are made to catch known shortcuts, and adds "
	    "random ones. %s %dx%d.",
	    options->is_usaco ? "None is larger than" : "All are", options->largest.cols,
	    options->largest.rows);
	if (report->score.boards < (uint64_t)every_stage)
		say(out, "It takes %d boards to try every known shortcut%s.", every_stage,
		    options->is_usaco ? " and the largest size" : "");
	say(out, "A pass is no proof. For other boards, try --seed=%" PRIu64 " or a larger --count.",
	    options->seed + 1);
}

static void tell_which_program(Buffer *out, const Options *options)
{
	if (options->program.hides_another)
		say(out, "%s", word_which_program(options).text);
}

void tell_pass(Buffer *out, const Report *report)
{
	const Score *const score = &report->score;
	const bool is_usaco = report->options->is_usaco;
	say(out, "OK: your program was right on %s.", all_boards(score->boards).text);
	tell_which_program(out, report->options);
	say(out, "Its slowest run took %.3f s, with %s.", score->slowest.seconds,
	    describe_board(score->slowest.size, score->slowest.knights, is_usaco).text);
	if (is_usaco && score->slowest.seconds > usaco_seconds)
		say(out, "That is more than the %g s that USACO allows; --limit=%g tests for it.",
		    usaco_seconds, usaco_seconds);
	if (is_usaco && score->untidy_ends)
		say(out, "%s", word_untidy_ends(score->untidy_ends).text);
	buffer_add_string(out, "\n");
	tell_coverage(out, report);
}

static const char *signal_name(int number)
{
	static const struct {
		int number;
		const char *name;
	} names[] = {
		{SIGSEGV,
	     "SIGSEGV: often an index out of range, a large local array, or endless recursion"},
		{SIGBUS, "SIGBUS: often an index out of range"},
		{SIGABRT, "SIGABRT: often a failed assertion or an uncaught exception"},
		{SIGFPE, "SIGFPE: often a division by zero"},
		{SIGILL, "SIGILL: often a function that does not return its value"},
		{SIGTRAP, "SIGTRAP: often a function that does not return its value"},
		{SIGKILL, "SIGKILL: often for using too much memory"},
	};
	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (names[i].number == number)
			return names[i].name;
	return NULL;
}

static void tell_crash(Buffer *out, Outcome outcome)
{
	if (!outcome.signal)
		say(out, "CRASHED: your program ended with status %d, and only 0 means success.",
		    outcome.status);
	else if (signal_name(outcome.signal))
		say(out, "CRASHED: your program was ended by %s.", signal_name(outcome.signal));
	else
		say(out, "CRASHED: your program was ended by signal %d (%s).", outcome.signal,
		    strsignal(outcome.signal));
}

static const char *answer_place(const Trial *trial)
{
	return trial->answer_file ? trial->answer_file : "standard output";
}

static void tell_headline(Buffer *out, const Report *report)
{
	const Trial *const trial = &report->failure;
	const Span answer = answer_start(&trial->answer);
	const bool has_more = answer.end < capture_text(&trial->answer).end;
	switch (trial->outcome.verdict) {
	case VERDICT_RIGHT:
	case VERDICT_WRONG_NUMBER:
		say(out, "WRONG: your program answered %.*s%s, but the minimum is %d.",
		    (int)span_length(answer), answer.start, has_more ? "..." : "", trial->solution.moves);
		break;
	case VERDICT_NO_ANSWER:
		if (trial->answer_file)
			say(out, "WRONG: your program wrote no answer to %s.", trial->answer_file);
		else
			say(out, "WRONG: your program wrote no answer to standard output or to %s.",
			    output_file_name(report->options->is_usaco));
		break;
	case VERDICT_OTHER_TEXT:
		say(out, "WRONG: your program must write one integer and nothing else.");
		break;
	case VERDICT_FLOOD:
		say(out, "WRONG: your program wrote more than %d MiB to %s.", LARGEST_ANSWER_MIB,
		    trial->answer_file);
		break;
	case VERDICT_CRASH:
		tell_crash(out, trial->outcome);
		break;
	case VERDICT_TIMEOUT:
		say(out, "TIMEOUT: your program was still running after %g s (see --limit).",
		    report->options->time_limit);
		break;
	}
}

void tell_verdict(Buffer *out, const Report *report)
{
	const Trial *const trial = &report->failure;
	const Score *const score = &report->score;
	const Quote answer = quote_answer(&trial->answer);
	tell_headline(out, report);
	if (trial->outcome.verdict != VERDICT_WRONG_NUMBER && answer.length == 0) {
		say(out, "The minimum is %d.", trial->solution.moves);
	} else if (trial->outcome.verdict != VERDICT_WRONG_NUMBER) {
		say(out, "The minimum is %d. It wrote this to %s:", trial->solution.moves,
		    answer_place(trial));
		write_quote(out, &answer);
	}
	tell_which_program(out, report->options);
	if (report->options->tries_all)
		say(out, "Score: right on %" PRIu64 " of %s. The first failure was on board %" PRIu64 ".",
		    score->passed, counted(score->boards, "board").text, score->first_failure);
}
