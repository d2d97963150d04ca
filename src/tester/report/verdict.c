// Says that the program passed, or how it failed, with the notes that go beside that.
#include "tester/command_line.h"
#include "tester/report/report.h"
#include "tester/run/task_files.h"

#include <inttypes.h>
#include <signal.h>

static const double usaco_seconds = 1;

// Names the program. One bare word may have found another on PATH than the user meant.
static Text word_program(const Options *options)
{
	const bool is_bare_word = !strchr(options->command[0], '/') && !options->command[1];
	return is_bare_word ? shell_word(options->program.path) : text_of("your program");
}

static void tell_coverage(Buffer *out, const Report *report)
{
	const Options *const options = report->options;
	const int every_stage = options->is_usaco ? LAST_STAGE : MEDIUM_STAGE;
	if (options->boards_path) {
		say(out,
		    "A pass is no proof. Without --boards, the test makes boards of its own to catch known "
		    "shortcuts:");
		tell_command_with(out, report, 'b', NULL);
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
	say(out, "A pass is no proof. For other boards, run this, perhaps with a larger --count:");
	tell_command_with(out, report, 'r', text_of("%" PRIu64, options->seed + 1).text);
}

void tell_pass(Buffer *out, const Report *report)
{
	const Score *const score = &report->score;
	const bool is_usaco = report->options->is_usaco;
	say(out, "OK: %s was right on %s.", word_program(report->options).text,
	    all_boards(score->boards).text);
	say(out, "Its slowest run took %.3f s, with %s.", score->slowest.seconds,
	    describe_board(&score->slowest.board, is_usaco).text);
	if (is_usaco && score->slowest.seconds > usaco_seconds) {
		say(out, "That is more than the %g s that USACO allows. This tests for it:", usaco_seconds);
		tell_command_with(out, report, 'l', text_of("%g", usaco_seconds).text);
	}
	tell_notes(out, report);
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

// Gives the words that follow the program's name.
static Text word_failure(const Report *report)
{
	const Run *const run = &report->tester->shown;
	const Transcript *const transcript = &report->tester->shown_transcript;
	const Span answer = answer_start(answer_in(transcript));
	const bool has_more = answer.end < capture_text(answer_in(transcript)).end;
	switch (run->verdict) {
	case VERDICT_NO_ANSWER:
		return word_no_answer(transcript, report->options->is_usaco);
	case VERDICT_OTHER_TEXT:
		return text_of("must write one integer and nothing else");
	case VERDICT_FLOOD:
		return text_of("wrote more than %d MiB to %s", LARGEST_ANSWER_MIB, transcript->file_name);
	case VERDICT_CRASH:
		return word_crash(run);
	case VERDICT_TIMEOUT:
		return text_of(
			"was still running after %g s (to change that, put --limit=SECONDS before the command)",
			report->options->time_limit);
	default:
		return text_of("answered %.*s%s", (int)span_length(answer), answer.start,
		               has_more ? "..." : "");
	}
}

void add_failed_places(Buffer *out, const Score *score, const char *separator)
{
	for (uint64_t i = 0; i < score->boards - score->passed && i < MOST_LISTED; i++)
		buffer_print(out, "%s%" PRIu64, i > 0 ? separator : "", score->failed[i]);
}

// The list may be long, so it comes before the verdict, which must stay on the screen.
static void tell_failed_places(Buffer *out, const Score *score)
{
	char storage[(MOST_LISTED + 3) * sizeof "18446744073709551615, "];
	Buffer list = buffer_in(storage, sizeof storage);
	if (score->boards - score->passed > MOST_LISTED)
		buffer_print(&list, "The first %d boards that failed: ", MOST_LISTED);
	else
		buffer_add_string(&list, "The boards that failed: ");
	add_failed_places(&list, score, ", ");
	add_paragraph(out, buffer_text(&list));
}

void tell_verdict(Buffer *out, const Report *report)
{
	const Run *const run = &report->tester->shown;
	const Score *const score = &report->score;
	if (report->options->tries_all)
		tell_failed_places(out, score);
	tell_notes(out, report);
	const char *const label = run->verdict == VERDICT_CRASH     ? "CRASHED"
	                          : run->verdict == VERDICT_TIMEOUT ? "TIMEOUT"
	                                                            : "WRONG";
	say(out, "%s: %s %s%s minimum is %d.", label, word_program(report->options).text,
	    word_failure(report).text, is_number(run->verdict) ? ", but the" : ". The",
	    run->solution.moves);
	if (report->options->tries_all)
		say(out, "Score: right on %" PRIu64 " of %s. The first failure was on board %" PRIu64 ".",
		    score->passed, counted(score->boards, "board").text, score->failed[0]);
}
