// Puts findings into words. Each says only what the runs showed, with counts from the final log.
#include "core/symmetry.h"
#include "tester/findings/evidence.h"
#include "tester/report/report.h"
#include "tester/run/task_files.h"

#include <math.h>

// Those who widen a search often make it too slow, and then a timeout is their next report.
static const char speed_advice[] =
	"A full search is much quicker if it skips each gathering square where the knights alone need "
	"as many moves as the best answer so far: see camelot(7).";

static const char flush_advice[] = "Check that it flushes or closes its output before it ends.";

static int count_verdicts(const Log *log, Verdict verdict)
{
	int count = 0;
	for (int i = 0; i < log->count; i++)
		count += log->runs[i]->verdict == verdict;
	return count;
}

// Gives "all 5 boards" or "3 of the 5 boards".
static Text word_share(int part, int whole)
{
	if (part == whole)
		return all_boards((uint64_t)whole);
	return text_of("%d of the %s", part, counted((uint64_t)whole, "board").text);
}

static Text word_result(const Run *run)
{
	static const char *const results[] = {
		[VERDICT_RIGHT] = "the right answer",
		[VERDICT_NO_ANSWER] = "no answer",
		[VERDICT_OTHER_TEXT] = "text that is not one integer",
		[VERDICT_FLOOD] = "an endless output file",
		[VERDICT_TIMEOUT] = "a timeout",
	};
	if (run->signal)
		return text_of("a crash by signal %d", run->signal);
	if (run->status)
		return text_of("exit status %d", run->status);
	return results[run->verdict] ? text_of("%s", results[run->verdict])
	                             : text_of("the answer %.15g", run->number);
}

static Text word_form(const Report *report)
{
	const char *const forms[] = {"as the one line D4A3A8H1H8", "in the USACO form"};
	const bool is_usaco = report->options->is_usaco;
	const Run *const other = &report->findings.other_run;
	const Text answer =
		word_result(&(Run){.verdict = other->answer_verdict, .number = other->number});
	const Run *const own = log_find(&report->tester->log, sample_board());
	return text_of("The task's sample, %s, gave %s. The same board, %s, gave %s.", forms[is_usaco],
	               word_result(own).text, forms[!is_usaco], answer.text);
}

static Text word_varies(const Report *report)
{
	const Run *const shown = &report->tester->shown;
	const Text other = word_result(&report->findings.other_run);
	if (shown->verdict == VERDICT_TIMEOUT)
		return text_of("The same input gave a timeout on one run, and %s in time on another.",
		               other.text);
	return text_of(
		"The same input gave %s on one run, and %s on another. In C or C++, valgrind can "
		"tell if it reads memory that was never set, or beyond an array.",
		word_result(shown).text, other.text);
}

static Text word_layout(Layout layout)
{
	static const char *const words[LAYOUTS][2] = {
		[NO_LAST_LINE_END] = {"no line end after the last piece",
	                          "takes that line end, or the end of the file, for one more piece"},
		[ONE_PIECE_A_LINE] = {"one piece a line", "reads every knight on a line"},
		[KNIGHTS_ON_ONE_LINE] = {"all the knights on one line", "reads every line of knights"},
		[NO_GAPS] = {"no white space before a letter or at the end, as in \"1 2A 1B 1\"",
	                 "takes a space or a line end for a letter"},
	};
	return text_of(
		"It is right on this board, and on the task's sample, when they are written with %s. Check "
		"whether it %s. The judge writes the input as in the run that failed, so the program has "
		"to change, and not the file.",
		words[layout][0], words[layout][1]);
}

// The runs are known to share only their status or signal, so their causes may differ.
static Text word_constant_crash(const Report *report)
{
	const bool has_errors = quote_errors(&report->tester->shown_transcript.errors).length > 0;
	return text_of(
		"ended with %s.%s One thing to check is that it reads standard input or %s in the current "
		"directory.",
		word_result(&report->tester->shown).text,
		has_errors ? " First read what it wrote to standard error on this board." : "",
		input_file_name(report->options->is_usaco));
}

static Text word_constant(const Report *report)
{
	const Run *const shown = &report->tester->shown;
	const Transcript *const transcript = &report->tester->shown_transcript;
	const bool is_usaco = report->options->is_usaco;
	const Text start = text_of("On %s, though they need different answers, it",
	                           all_boards((uint64_t)report->tester->log.count).text);
	const char *const files = transcript->other_files.text;
	if (shown->verdict == VERDICT_CRASH)
		return text_of("%s %s", start.text, word_constant_crash(report).text);
	if (shown->verdict == VERDICT_NO_ANSWER && !transcript->file_name)
		return text_of(
			"%s gave no answer%s%s. One thing to check is that it reads standard input or %s, "
			"and writes to standard output or %s. Those files are in the current directory. %s",
			start.text, *files ? "; on this one it wrote to " : "", files,
			input_file_name(is_usaco), output_file_name(is_usaco), flush_advice);
	if (shown->verdict == VERDICT_NO_ANSWER)
		return text_of("%s gave no answer. %s", start.text, flush_advice);
	if (!is_number(shown->verdict))
		return text_of("%s wrote the same text.", start.text);
	if (shown->number == solver_solve(report->tester->solver, sample_board()).moves)
		return text_of(
			"%s answered %.15g. That is the answer to the task's sample, so it may be reading "
			"another file. It must read standard input or %s in the current directory.",
			start.text, shown->number, input_file_name(is_usaco));
	return text_of(
		"%s answered %.15g. Print the pieces as it has read them, and then follow the "
		"numbers from there to its answer.",
		start.text, shown->number);
}

// Gives the words that follow "the boards".
static Text word_kind(Kind kind)
{
	static const char *const words[] = {
		[ROWS] = "row",
		[COLUMNS] = "column",
		[SQUARES] = "square",
		[KNIGHTS] = "knight",
		[HAS_ONE_ROW] = "with only one row",
		[HAS_ONE_COLUMN] = "with only one column",
		[IS_OBLONG] = "that are not square",
		[HAS_UNREACHABLE_SQUARE] = "with a square that the knights cannot reach",
		[HAS_LONE_KING] = "with a lone king",
	};
	if (is_count(kind.trait) && kind.limit == 0)
		return text_of("with %ss", words[kind.trait]);
	if (is_count(kind.trait))
		return text_of("with more than %s", counted((uint64_t)kind.limit, words[kind.trait]).text);
	if (kind.trait != EXPOSES_VARIANT)
		return text_of("%s", words[kind.trait]);
	if (!variant_has_weakness(kind.variant))
		return text_of("that a solver gets wrong if it %s", variant_habit(kind.variant).text);
	return text_of("where %s", variant_weakness(kind.variant).text);
}

// Gives a fact about the puzzle that bears on this kind of board, after a space, or no words.
static Text word_reminder(Kind kind)
{
	if (kind.trait == HAS_LONE_KING)
		return text_of(" With no knights, the answer is 0.");
	if (kind.trait == IS_OBLONG)
		return text_of(" The input gives the rows first, and then the columns.");
	if (kind.trait == EXPOSES_VARIANT && shortcut_has_radius(kind.variant.shortcut))
		return text_of(" %s %s", shortcut_warning(kind.variant.shortcut), speed_advice);
	return (Text){""};
}

static Text word_kind_of_board(const Log *log, Kind kind)
{
	const Split split = log_split(log, kind, NULL);
	const Tally others = split.outside;
	const Text failures = word_share(split.inside.failures, split.inside.boards);
	const Text reminder = word_reminder(kind);
	if (others.failures > 0)
		return text_of("It failed on %s %s, and was right on %d of the other %d.%s", failures.text,
		               word_kind(kind).text, others.boards - others.failures, others.boards,
		               reminder.text);
	return text_of(
		"Every failure was on a board %s. It failed on %s of that kind, and was right on the other "
		"%d.%s",
		kind.trait == IS_OBLONG ? "that is not square" : word_kind(kind).text, failures.text,
		others.boards, reminder.text);
}

static Text word_lone_king(const Report *report)
{
	const Kind kind = {.trait = HAS_LONE_KING};
	const Tally tally = log_split(&report->tester->log, kind, NULL).inside;
	if (is_lead(&report->findings, FINDING_LONE_KING))
		return word_kind_of_board(&report->tester->log, kind);
	return text_of("It also failed on %s with a lone king, where the answer is 0.",
	               word_share(tally.failures, tally.boards).text);
}

// Counts the low answers. The example is the board shown, if that will do, or else one with
// knights.
static Text word_too_low(const Report *report)
{
	enum { MOST_KNIGHTS_QUOTED = 8 };
	const Log *const log = &report->tester->log;
	const int count = count_verdicts(log, VERDICT_TOO_LOW);
	const Text boards = counted((uint64_t)count, "board");
	if (report->tester->shown.verdict == VERDICT_TOO_LOW) {
		const Text where =
			count > 1 ? text_of("%s, counting this one,", boards.text) : text_of("this board");
		return text_of("On %s it answered less than any legal moves can do.", where.text);
	}
	const Run *const run = simplest_too_low(log, simplest_too_low(log, 1) ? 1 : 0);
	const bool is_usaco = report->options->is_usaco;
	const Text name = run->board.knight_count > MOST_KNIGHTS_QUOTED
	                      ? text_of("a board with %s", describe_board(&run->board, is_usaco).text)
	                      : text_of("\"%s\"", board_in_one_line(&run->board, is_usaco).text);
	return text_of("On %s it answered too little%s %.15g for %s, which needs %d.", boards.text,
	               count > 1 ? ", such as" : ":", run->number, name.text, run->solution.moves);
}

static Text word_twin(int symmetry)
{
	static const char *const guises[SYMMETRIES] = {
		[KNIGHTS_REVERSED] = "with the knights in reverse order",
		[FLIPS_COLUMNS] = "mirrored left to right",
		[FLIPS_ROWS] = "mirrored top to bottom",
		[FLIPS_COLUMNS + FLIPS_ROWS] = "turned by half a turn",
		[TRANSPOSES] = "with its rows and columns swapped",
		[TRANSPOSES + FLIPS_COLUMNS] = "turned clockwise by a quarter",
		[TRANSPOSES + FLIPS_ROWS] = "turned anticlockwise by a quarter",
		[TRANSPOSES + FLIPS_COLUMNS + FLIPS_ROWS] = "mirrored in the diagonal from the top left",
	};
	return text_of("It is right on the same board %s. Compare that run with the one that fails:",
	               guises[symmetry]);
}

// Chooses the words. There is no default, so that the compiler names a finding that has none yet.
Text word_finding(const Report *report, Finding finding)
{
	const Log *const log = &report->tester->log;
	switch (finding) {
	case FINDING_EXIT_STATUS:
		return text_of("Every answer was right, but on %s it ended with a status other than 0.",
		               word_share(log_tally(log).failures, log->count).text);
	case FINDING_FORM:
		return word_form(report);
	case FINDING_VARIES:
		return word_varies(report);
	case FINDING_LAYOUT:
		return word_layout(report->findings.layout);
	case FINDING_CONSTANT:
		return word_constant(report);
	case FINDING_EXTRA_OUTPUT:
		return text_of("On %s where it wrote other text, the right number was part of that text.",
		               all_boards((uint64_t)count_verdicts(log, VERDICT_OTHER_TEXT)).text);
	case FINDING_KIND_OF_BOARD:
		return word_kind_of_board(log, report->findings.kind);
	case FINDING_TWIN:
		return word_twin(report->findings.symmetry);
	case FINDING_LONE_KING:
		return word_lone_king(report);
	case FINDING_TOO_LOW:
		return word_too_low(report);
	}
	abort();
}

Text word_diagnosis(const Report *report)
{
	const Findings *const findings = &report->findings;
	const Log *const log = &report->tester->log;
	if (is_lead(findings, FINDING_LONE_KING))
		return text_of(
			"It fails on a lone king, who needs no moves, and failed on no other board.");
	const int finished = log->count - count_verdicts(log, VERDICT_TIMEOUT);
	const int alike = count_same_answers(report->tester, findings->kind.variant);
	return text_of("On %s that it finished, it answers as a solver does that %s.%s",
	               word_share(alike, finished).text, variant_habit(findings->kind.variant).text,
	               alike < finished ? " On the rest it failed, and such a solver has no answer."
	                                : "");
}

static Text word_largest_finished(const Report *report)
{
	const Log *const log = &report->tester->log;
	const Run *largest = NULL;
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		const int gain = largest ? size_area(run->board.size) - size_area(largest->board.size) : 1;
		if (run->verdict != VERDICT_TIMEOUT &&
		    (gain > 0 || (gain == 0 && run->board.knight_count > largest->board.knight_count)))
			largest = run;
	}
	if (!largest)
		return text_of("It ran out of time on %s that it was given.",
		               all_boards((uint64_t)log->count).text);
	return text_of("The largest board that it finished had %s, and took %.3f s.",
	               describe_board(&largest->board, report->options->is_usaco).text,
	               largest->seconds);
}

// Says by how much the wrong numbers were too high, after a space. It gives no words if there was
// none, or if one was too low or not finite.
static Text word_excess(const Log *log)
{
	double least = INFINITY, most = 0;
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		const double excess = run->number - run->solution.moves;
		if (!is_number(run->verdict) || excess == 0)
			continue;
		if (!isfinite(excess) || excess < 0)
			return (Text){""};
		least = excess < least ? excess : least;
		most = excess > most ? excess : most;
	}
	if (most == 0)
		return (Text){""};
	if (least == most)
		return text_of(" Each wrong number was too high by %.15g.", most);
	return text_of(" Its wrong numbers were too high by %.15g to %.15g.", least, most);
}

Text word_facts(const Report *report)
{
	const Log *const log = &report->tester->log;
	if (report->tester->shown.verdict == VERDICT_TIMEOUT)
		return text_of("%s %s", word_largest_finished(report).text, speed_advice);
	return text_of("It failed on %s that it was given.%s",
	               word_share(log_tally(log).failures, log->count).text, word_excess(log).text);
}
