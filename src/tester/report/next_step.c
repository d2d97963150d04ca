// Ends the report of a failure with what to do next. Where that is another test, it gives the whole
// command, since an option that is typed at the end would go to the program.
#include "tester/command_line.h"
#include "tester/report/report.h"

#include <sys/stat.h>

// Says in words how the next command differs from the one that was given.
static void tell_changes(Buffer *out, const Arguments *given, const Arguments *next)
{
	Text words = {""};
	for (const Flag *flag = given->syntax->flags; flag->letter; flag++) {
		const char *const value = next->values[(int)flag->letter];
		if (value != given->values[(int)flag->letter])
			words = value ? text_of("%s, with %s before the program", words.text,
			                        flag_word(flag, value).text)
			              : text_of("%s, without --%s", words.text, flag->name);
	}
	say(out, "Give the same command again%s.", words.text);
}

// Gives the next command, or words if it could not be pasted. The user's own --keep is left out,
// since its file may have failed, or may now hold something that is worth keeping.
static void tell_command(Buffer *out, const Report *report, Arguments next)
{
	const Arguments *const given = &report->options->arguments;
	if (next.values['k'] == given->values['k'])
		next.values['k'] = NULL;
	const Text line = command_line(&next);
	if (*line.text)
		buffer_print(out, "  %s\n", line.text);
	else
		tell_changes(out, given, &next);
}

void tell_command_with(Buffer *out, const Report *report, char letter, const char *value)
{
	Arguments next = report->options->arguments;
	next.values[(int)letter] = value;
	tell_command(out, report, next);
}

// Advises the other form of the task. The IOI's has one size, and may not allow the user's boards.
static void advise_other_form(Buffer *out, const Report *report)
{
	Arguments next = report->options->arguments;
	if (report->options->is_usaco)
		next.values['u'] = next.values['s'] = next.values['b'] = NULL;
	else
		next.values['u'] = "";
	say(out,
	    "Next: run the test again %s --usaco:", report->options->is_usaco ? "without" : "with");
	tell_command(out, report, next);
}

static void advise_longer_limit(Buffer *out, const Report *report)
{
	say(out, "Next: run the test again. If this comes back, allow more time:");
	tell_command_with(out, report, 'l',
	                  text_of("%d", (int)(2 * report->options->time_limit) + 1).text);
}

// Returns how to mend the way in which the program writes or ends, or NULL. Such a fault comes
// first if most runs fail, even beside another bug. But it is only a symptom if the same board was
// seen to end differently, in a repeat or in another layout.
static const char *general_cure(const Report *report)
{
	const Findings *const findings = &report->findings;
	const Tester *const tester = report->tester;
	const Run *const shown = &tester->shown;
	const bool is_symptom = is_lead(findings, FINDING_VARIES) || is_lead(findings, FINDING_LAYOUT);
	const bool is_general = findings->count == 0 ? mostly_fails(log_tally(&tester->log))
	                                             : !concerns_puzzle(findings) && !is_symptom;
	if (is_general && shown->status != 0 && is_number(shown->answer_verdict))
		return "make it end with status 0. In C or C++, end main with return 0.";
	if (is_general && shown->verdict == VERDICT_OTHER_TEXT)
		return "make it write just the integer. Any other text can go to standard error.";
	if (is_general && shown->verdict == VERDICT_NO_ANSWER && tester->shown_transcript.file_name)
		return "see that it writes the answer to that file, and closes the file before it ends. "
			   "In Java and Pascal, text can be lost if its file is not closed.";
	return NULL;
}

// Gives a name that no file has. Any file that exists may be the user's, whatever it holds.
static Text unused_file_name(void)
{
	struct stat file;
	for (int number = 1;; number++) {
		const Text name = text_of("failure-%d.in", number);
		if (lstat(name.text, &file) != 0)
			return name;
	}
}

static void advise_debugging(Buffer *out, const Report *report)
{
	const Options *const options = report->options;
	if (options->keep_path && report->kept == NOT_KEPT) {
		say(out, "Next: put --keep=FILE before the program, with a file that can be written.");
		return;
	}
	if (report->kept != KEPT_AS_FILE) {
		say(out, "Next: save this input in a file, and debug your program on it:");
		tell_command_with(out, report, 'k', unused_file_name().text);
		return;
	}
	Arguments next = options->arguments;
	next.values['b'] = options->keep_path;
	next.values['n'] = NULL;
	say(out,
	    "Next: debug it on %s, which now holds this input. A program that reads the task's input "
	    "file needs it copied there. Then see if this board is fixed:",
	    options->keep_path);
	tell_command(out, report, next);
}

// Advises the filter's map. The filter lies beside the tester, whether it is installed or not.
static void advise_map(Buffer *out, const Report *report)
{
	enum { LONGEST_BOARD = 48 }; // With this, an installed filter's command fills one line.
	const Options *const options = report->options;
	const char *const name = options->arguments.name;
	const Text filter = text_of("%.*scamelot", (int)(last_part(name) - name), name);
	const Text map =
		text_of("%s %s--map", shell_word(filter.text).text, options->is_usaco ? "--usaco " : "");
	const Text board = board_in_one_line(&report->tester->shown.board, options->is_usaco);
	if (strlen(board.text) > LONGEST_BOARD || !can_be_pasted(&map)) {
		say(out, "To see the cost of every square, give that file to %s.", map.text);
		return;
	}
	say(out, "This prints the cost of every square, to compare with your own table:");
	buffer_print(out, "  echo %s | %s\n", board.text, map.text);
}

// Whether nothing shows that the program can read the IOI's form. A draft for USACO that fails in
// both forms gets no finding about that.
static bool may_be_for_usaco(const Report *report)
{
	const Tally tally = log_tally(&report->tester->log);
	const bool never_answers = report->findings.count == 0 && tally.failures == tally.boards &&
	                           report->tester->shown.answer_verdict == VERDICT_NO_ANSWER;
	return !report->options->is_usaco &&
	       (never_answers || is_lead(&report->findings, FINDING_CONSTANT));
}

// Advises work on the program itself.
static void advise_repair(Buffer *out, const Report *report)
{
	if (may_be_for_usaco(report)) {
		say(out, "If it was written for USACO, whose input starts with a size, run this:");
		tell_command_with(out, report, 'u', "");
	}
	const char *const cure = general_cure(report);
	if (cure) {
		say(out, "Next: %s", cure);
		return;
	}
	advise_debugging(out, report);
	if (!report->findings.has_diagnosis || !has_picture(report))
		advise_map(out, report);
}

void tell_next_step(Buffer *out, const Report *report)
{
	const Findings *const findings = &report->findings;
	if (is_lead(findings, FINDING_FORM))
		advise_other_form(out, report);
	else if (is_lead(findings, FINDING_VARIES) && report->tester->shown.verdict == VERDICT_TIMEOUT)
		advise_longer_limit(out, report);
	else
		advise_repair(out, report);
}
