// Puts findings into words. Each says first what was seen, and then where to look.
#include "core/symmetry.h"
#include "tester/report/report.h"
#include "tester/run/task_files.h"

#include <inttypes.h>

static Text word_outcome(Outcome outcome)
{
	switch (outcome.verdict) {
	case VERDICT_RIGHT:
		return text_of("the right answer");
	case VERDICT_WRONG_NUMBER:
		return text_of("the answer %.15g", outcome.number);
	case VERDICT_NO_ANSWER:
		return text_of("no answer");
	case VERDICT_OTHER_TEXT:
		return text_of("text that is not one integer");
	case VERDICT_FLOOD:
		return text_of("an endless output file");
	case VERDICT_TIMEOUT:
		return text_of("a timeout");
	case VERDICT_CRASH:
		break;
	}
	if (outcome.signal)
		return text_of("a crash by signal %d", outcome.signal);
	return text_of("exit status %d", outcome.status);
}

static Text word_failures(Tally tally)
{
	if (tally.right == 0)
		return all_boards(tally.boards);
	return text_of("%" PRIu64 " of the %" PRIu64 " boards", tally.boards - tally.right,
	               tally.boards);
}

static Text word_others(Tally tally)
{
	if (tally.right == tally.boards)
		return text_of("was right on the other %" PRIu64, tally.boards);
	return text_of("was right on %" PRIu64 " of the other %" PRIu64, tally.right, tally.boards);
}

static Text word_varies(const Report *report, const Finding *finding)
{
	if (report->failure.outcome.verdict == VERDICT_TIMEOUT)
		return text_of("The same input gave a timeout on one run, and %s in time on another.",
		               word_outcome(finding->other_outcome).text);
	return text_of(
		"The same input gave %s on one run, and %s on another. Look for memory that is "
		"read before it is set or beyond an array, a race, or random numbers.",
		word_outcome(report->failure.outcome).text, word_outcome(finding->other_outcome).text);
}

static Text word_form(const Report *report)
{
	if (report->options->is_usaco)
		return text_of(
			"It fails the task's sample in the USACO form, but answers it rightly as "
			"the one line D4A3A8H1H8. To test it in that form, leave out --usaco.");
	return text_of(
		"It fails the task's sample as one line, but answers it rightly in the USACO form. "
		"Put --usaco first, before the command: options after the command go to your program.");
}

static Text word_layout(void)
{
	return text_of(
		"It answers this board rightly when each piece has a line of its own. The judge puts "
		"several knights on a line, so look at how it reads one.");
}

static Text word_constant(const Report *report, const Finding *finding)
{
	const Trial *const failure = &report->failure;
	const bool is_usaco = report->options->is_usaco;
	const Verdict verdict = failure->outcome.verdict;
	Text deed = text_of("gave %s", word_outcome(failure->outcome).text);
	if (verdict == VERDICT_OTHER_TEXT || verdict == VERDICT_CRASH)
		deed =
			text_of(verdict == VERDICT_CRASH ? "crashed in the same way" : "wrote the same text");
	const char *const files = failure->other_files.text;
	const Text seen = text_of("On %s, though their minima differ, it %s%s%s.",
	                          all_boards(finding->these.boards).text, deed.text,
	                          *files ? "; on this one it wrote to " : "", files);
	if (verdict == VERDICT_CRASH)
		return text_of(
			"%s Look at what it does on every board, such as starting up and reading standard "
			"input or %s.",
			seen.text, input_file_name(is_usaco));
	return text_of(
		"%s Check that it reads standard input or %s, and writes to standard output or %s.",
		seen.text, input_file_name(is_usaco), output_file_name(is_usaco));
}

static Text word_extra_output(const Finding *finding)
{
	return text_of(
		"On %s where it wrote more than a number, the right number was among the text. "
		"Remove any prompt or debug print, or send it to standard error.",
		all_boards(finding->these.boards).text);
}

static Text word_lone_king(const Finding *finding)
{
	return text_of(
		"It failed on %s with a lone king, and %s. Look at the case of no knights, where "
		"the answer is 0.",
		word_failures(finding->these).text, word_others(finding->others).text);
}

static Text word_size(const Finding *finding)
{
	static const char *const nouns[MEASURES] = {
		[ROWS] = "row", [COLUMNS] = "column", [SQUARES] = "square", [KNIGHTS] = "knight"};
	const Text failures = word_failures(finding->these), others = word_others(finding->others);
	const Measure measure = finding->size.measure;
	if (measure == OBLONGNESS)
		return text_of(
			"It failed on %s that are not square, and %s. Check that it does not swap "
			"rows and columns: the input gives the rows first.",
			failures.text, others.text);
	// No array is as small as this, so such a limit has another cause.
	const bool is_few_knights = measure == KNIGHTS && finding->size.limit < 4;
	return text_of("It failed on %s with more than %s, and %s. Look at %s.", failures.text,
	               counted((uint64_t)finding->size.limit, nouns[measure]).text, others.text,
	               is_few_knights ? "how it reads several knights and adds up their moves"
	                              : "the bounds of its arrays and loops, and at any fixed limit");
}

static Text word_shortcut(const Finding *finding)
{
	const Variant variant = finding->shortcut.variant;
	const Text seen =
		text_of("It missed %s where %s, and %s.", all_boards(finding->these.boards).text,
	            variant_weakness(variant).text, word_others(finding->others).text);
	const Variant needed = {variant.shortcut, finding->shortcut.needed_radius};
	if (!finding->is_diagnosis)
		return text_of("%s Check whether it %s.", seen.text, variant_habit(variant).text);
	if (!finding->shortcut.explains_failure)
		return seen;
	if (!shortcut_has_radius(variant.shortcut))
		return text_of("%s This board is one of those that it missed.", seen.text);
	return text_of("%s This board needs %s.", seen.text, variant_reach(needed).text);
}

static Text word_too_low(const Finding *finding)
{
	const Entry *const example = &finding->example;
	return text_of(
		"On %s it answered less than the minimum: %.15g for %s, which needs %d. Look for "
		"an illegal move, a piece that is lost, or an \"infinity\" that overflows.",
		counted(finding->these.boards, "board").text, example->outcome.number, example->board_name,
		example->minimum);
}

static Text word_symmetry(const Finding *finding)
{
	static const char *const images[SYMMETRIES] = {
		[FLIPS_COLUMNS] = "mirrored left to right",
		[FLIPS_ROWS] = "mirrored top to bottom",
		[FLIPS_COLUMNS + FLIPS_ROWS] = "turned by half a turn",
		[TRANSPOSES] = "mirrored so that rows become columns",
		[TRANSPOSES + FLIPS_COLUMNS] = "turned clockwise by a quarter",
		[TRANSPOSES + FLIPS_ROWS] = "turned anticlockwise by a quarter",
		[TRANSPOSES + FLIPS_COLUMNS + FLIPS_ROWS] = "mirrored in the diagonal from the top left",
	};
	if (finding->symmetry == KNIGHTS_REORDERED)
		return text_of(
			"It answers this position rightly with the knights in reverse order. Look at "
			"how it treats the first or the last knight, what it keeps from one knight to the "
			"next, and ties.");
	return text_of(
		"It answers this position rightly when the board is %s. Look for what favours one "
		"direction: the table of jumps, the bounds of a loop, or a tie.",
		images[finding->symmetry]);
}

// There is no default, so that the compiler names a new kind that has no words yet.
Text word_finding(const Report *report, const Finding *finding)
{
	switch (finding->kind) {
	case FINDING_VARIES:
		return word_varies(report, finding);
	case FINDING_FORM:
		return word_form(report);
	case FINDING_LAYOUT:
		return word_layout();
	case FINDING_CONSTANT:
		return word_constant(report, finding);
	case FINDING_EXTRA_OUTPUT:
		return word_extra_output(finding);
	case FINDING_LONE_KING:
		return word_lone_king(finding);
	case FINDING_SIZE:
		return word_size(finding);
	case FINDING_SHORTCUT:
		return word_shortcut(finding);
	case FINDING_TOO_LOW:
		return word_too_low(finding);
	case FINDING_SYMMETRY:
		return word_symmetry(finding);
	case FINDING_KINDS:
		break;
	}
	abort();
}

Text word_diagnosis(const Finding *finding)
{
	if (finding->kind == FINDING_LONE_KING)
		return text_of("It fails on a lone king, who needs no moves.");
	return text_of("It answers as a solver does that %s.",
	               variant_habit(finding->shortcut.variant).text);
}

Text word_early_stop(Shrunk shrunk)
{
	if (shrunk == SHRUNK_UNTIL_TIMEOUTS)
		return text_of("after %d of its runs had taken over half the limit", SHRINK_TIMEOUTS);
	return text_of("after %d seconds", STAGE_SECONDS);
}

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
