// The notes that stand beside the verdict, or go to standard error if the report is JSON.
#include "cli/diag.h"
#include "tester/command_line.h"
#include "tester/report/report.h"
#include "tester/run/task_files.h"

// Each of these gives a note, or no text if it has nothing to say.
typedef Text Note(const Report *report);

static Text note_misplaced_options(const Report *report)
{
	const Text options = misplaced_options(&report->options->arguments);
	if (!*options.text)
		return options;
	return text_of(
		"Your program got %.200s, and the tester did not. The tester's options go first, "
		"before the command. If you meant it so, put -- before the command.",
		options.text);
}

static Text note_early_stop(const Report *report)
{
	if (report->shrunk == SHRUNK_FULLY)
		return (Text){""};
	const Text when = report->shrunk == SHRUNK_UNTIL_TIMEOUTS
	                      ? text_of("%d of its runs had taken over half the limit", SHRINK_TIMEOUTS)
	                      : text_of("%d seconds", ALLOWED_SECONDS);
	return text_of("Shrinking stopped early, after %s. A smaller board may fail too.", when.text);
}

static Text note_partial_counts(const Report *report)
{
	if (!has_failed(report) || !report->tester->has_unlogged_runs)
		return (Text){""};
	return text_of(
		"The findings cover only the test's first %d different boards, and the runs that "
		"were made to explain its failure.",
		MOST_LOGGED);
}

static bool has_passed_for_usaco(const Report *report)
{
	return !has_failed(report) && report->options->is_usaco;
}

static Text note_input_place(const Report *report)
{
	if (!report->has_failed_with_usaco_file)
		return (Text){""};
	return text_of(
		"USACO's judge gives the board only in %s. One board was run again with only "
		"that file and an empty standard input, and your program failed on it.",
		input_file_name(true));
}

static Text note_answer_place(const Report *report)
{
	const char *const place = report->score.other_answer_place;
	if (!has_passed_for_usaco(report) || !place)
		return (Text){""};
	return text_of("USACO's judge reads the answer from %s, but it was written to %s.",
	               output_file_name(true), place);
}

static Text note_stray_space(const Report *report)
{
	const unsigned stray = report->score.stray_space;
	if (!has_passed_for_usaco(report) || !stray)
		return (Text){""};
	return text_of("USACO wants the number, one line end and nothing more.%s%s%s%s",
	               stray & SPACE_BEFORE ? " Your program wrote white space before the number." : "",
	               stray & SPACE_AFTER ? " Your program wrote a space after the number." : "",
	               stray & BLANK_LINE_AFTER ? " Your program wrote a blank line after it." : "",
	               stray & NO_LINE_END ? " Your program left out the last line end." : "");
}

void tell_notes(Buffer *out, const Report *report)
{
	static Note *const notes[] = {note_misplaced_options, note_early_stop,   note_partial_counts,
	                              note_input_place,       note_answer_place, note_stray_space};
	for (size_t i = 0; i < COUNT_OF(notes); i++) {
		const Text note = notes[i](report);
		if (*note.text && report->options->wants_json)
			diag("%s", note.text);
		else if (*note.text)
			say(out, "%s", note.text);
	}
}
