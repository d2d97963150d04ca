// Says that the program passed, or how it failed, with the notes that go beside that.
#include "tester/report/report.h"
#include "tester/run/task_files.h"

#include <inttypes.h>
#include <signal.h>

static const double usaco_seconds = 1;

Text word_which_program(const Options *options)
{
	return text_of("This tested %s, from your PATH. To test the one in this directory, write ./%s",
	               options->program.path, options->command[0]);
}

Text word_untidy_ends(unsigned ends)
{
	return text_of("USACO wants the number, one line end and nothing more.%s%s%s",
	               ends & END_HAS_SPACE ? " Your program wrote a space after the number." : "",
	               ends & END_HAS_BLANK_LINE ? " Your program wrote a blank line after it." : "",
	               ends & END_LACKS_LINE_END ? " Your program left out the last line end." : "");
}

Text word_early_stop(Shrunk shrunk)
{
	if (shrunk == SHRUNK_UNTIL_TIMEOUTS)
		return text_of("after %d of its runs had taken over half the limit", SHRINK_TIMEOUTS);
	return text_of("after %d seconds", ALLOWED_SECONDS);
}

Text word_partial_counts(void)
{
	return text_of(
		"The findings cover only the test's first %d different boards, and the runs that "
		"were made to explain its failure.",
		MOST_LOGGED);
}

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
	const Text sizes = options->is_usaco
	                       ? text_of("None has more than %s or %s",
	                                 counted((uint64_t)options->largest.rows, "row").text,
	                                 counted((uint64_t)options->largest.cols, "column").text)
	                       : text_of("All are 8x8");
	say(out,
	    "The test goes from simple boards to ones that are made to catch known shortcuts, and adds "
	    "random ones. %s.",
	    sizes.text);
	if (report->score.boards < (uint64_t)every_stage)
		say(out, "It takes %d boards to try the known shortcuts alone and together%s.", every_stage,
		    options->is_usaco ? ", up to the largest size" : "");
	say(out, "A pass is no proof. For other boards, try --seed=%" PRIu64 " or a larger --count.",
	    options->seed + 1);
}

void tell_pass(Buffer *out, const Report *report)
{
	const Score *const score = &report->score;
	const bool is_usaco = report->options->is_usaco;
	say(out, "OK: your program was right on %s.", all_boards(score->boards).text);
	if (report->options->program.hides_another)
		say(out, "%s", word_which_program(report->options).text);
	say(out, "Its slowest run took %.3f s, with %s.", score->slowest.seconds,
	    describe_board(&score->slowest.board, is_usaco).text);
	if (is_usaco && score->slowest.seconds > usaco_seconds)
		say(out, "That is more than the %g s that USACO allows; --limit=%g tests for it.",
		    usaco_seconds, usaco_seconds);
	if (is_usaco && score->untidy_ends)
		say(out, "%s", word_untidy_ends(score->untidy_ends).text);
	buffer_add_string(out, "\n");
	tell_coverage(out, report);
}

static Text word_crash(const Run *run)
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
	if (!run->signal)
		return text_of("ended with status %d, and only 0 means success", run->status);
	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (names[i].number == run->signal)
			return text_of("was ended by %s", names[i].name);
	return text_of("was ended by signal %d (%s)", run->signal, strsignal(run->signal));
}

static Text word_no_answer(const Transcript *transcript, bool is_usaco)
{
	if (!transcript->file_name)
		return text_of("wrote no answer to standard output or to %s", output_file_name(is_usaco));
	const bool has_printed = span_length(capture_text(&transcript->output)) > 0;
	return text_of(
		"made %s, but left it empty. %s", transcript->file_name,
		has_printed ? "It printed the text above, but once that file is there, only the file counts"
					: "It printed nothing either");
}

static Text word_headline(const Report *report)
{
	const Run *const run = &report->tester->shown;
	const Transcript *const transcript = &report->tester->shown_transcript;
	const Span answer = answer_start(answer_in(transcript));
	const bool has_more = answer.end < capture_text(answer_in(transcript)).end;
	switch (run->verdict) {
	case VERDICT_NO_ANSWER:
		return text_of("WRONG: your program %s",
		               word_no_answer(transcript, report->options->is_usaco).text);
	case VERDICT_OTHER_TEXT:
		return text_of("WRONG: your program must write one integer and nothing else");
	case VERDICT_FLOOD:
		return text_of("WRONG: your program wrote more than %d MiB to %s", LARGEST_ANSWER_MIB,
		               transcript->file_name);
	case VERDICT_CRASH:
		return text_of("CRASHED: your program %s", word_crash(run).text);
	case VERDICT_TIMEOUT:
		return text_of("TIMEOUT: your program was still running after %g s (see --limit)",
		               report->options->time_limit);
	default:
		return text_of("WRONG: your program answered %.*s%s", (int)span_length(answer),
		               answer.start, has_more ? "..." : "");
	}
}

void tell_verdict(Buffer *out, const Report *report)
{
	const Run *const run = &report->tester->shown;
	const Score *const score = &report->score;
	if (report->options->program.hides_another)
		say(out, "%s", word_which_program(report->options).text);
	say(out, "%s%s minimum is %d.", word_headline(report).text,
	    is_number(run->verdict) ? ", but the" : ". The", run->solution.moves);
	if (report->options->tries_all)
		say(out, "Score: right on %" PRIu64 " of %s. The first failure was on board %" PRIu64 ".",
		    score->passed, counted(score->boards, "board").text, score->first_failure);
}
