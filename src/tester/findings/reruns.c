// The findings that come from running a position again, as it was or in another guise.
#include "core/symmetry.h"
#include "tester/findings/findings.h"

// A program that fails on every second run repeats its failure eight times once in 256 tests. Most
// of the repeats are made only to confirm a layout, or if no kind of board explains the failures.
enum { FIRST_REPEATS = 2, LATER_REPEATS = 6 };

// Runs the board that is shown again, until it ends differently. A repeat that times out ends the
// search and proves nothing, since a slow run may end on either side of the limit.
static bool varies_within(int repeats, Tester *tester, Findings *findings)
{
	const Run *const shown = &tester->shown;
	for (int i = 0; i < repeats; i++) {
		const Run *const run = probe(tester, &shown->board);
		if (!run || run->verdict == VERDICT_TIMEOUT)
			return false;
		findings->other_run = *run;
		if (!ends_same_way(run, shown) ||
		    (is_number(run->verdict) && run->answer_hash != shown->answer_hash))
			return true;
	}
	return false;
}

bool find_varies(Tester *tester, Findings *findings)
{
	return varies_within(FIRST_REPEATS, tester, findings);
}

bool find_varies_rarely(Tester *tester, Findings *findings)
{
	return tester->shown.verdict != VERDICT_TIMEOUT &&
	       varies_within(LATER_REPEATS, tester, findings);
}

// Runs a board in another form or layout. Returns NULL unless that gives a number. After a timeout,
// a run that is only just in time does not show that the input matters.
static const Run *number_from(Tester *tester, const Board *board, Input input)
{
	const Run *const run = probe_as(tester, board, input);
	if (!run || !is_number(run->answer_verdict))
		return NULL;
	return tester->shown.verdict == VERDICT_TIMEOUT && is_near_time_limit(tester, run) ? NULL : run;
}

static bool has_given_number(const Log *log)
{
	for (int i = 0; i < log->count; i++)
		if (is_number(log->runs[i]->answer_verdict))
			return true;
	return false;
}

// Holds if the sample fails in this form of the task, and is right in the other. A wrong number
// there will do too, if this form never got a number out of the program. The answer must change
// when knights are taken away, since a constant does not show that the program read the board.
bool find_form(Tester *tester, Findings *findings)
{
	const Input input = {.is_usaco = !tester->options->is_usaco};
	Board board = *sample_board();
	const Run *const own = log_find(&tester->log, &board);
	if (!own || own->verdict == VERDICT_RIGHT || !mostly_fails(log_tally(&tester->log)))
		return false;
	const Run *const other = number_from(tester, &board, input);
	if (!other || (other->verdict != VERDICT_RIGHT && has_given_number(&tester->log)))
		return false;
	findings->other_run = *other;
	board.knight_count = 1;
	const Run *const smaller = probe_as(tester, &board, input);
	return !smaller || smaller->answer_hash != findings->other_run.answer_hash;
}

static bool is_right(const Run *run)
{
	return run && run->verdict == VERDICT_RIGHT;
}

static bool allows_size(const Tester *tester, Size size)
{
	return size_equals(size, boards_fit(&tester->boards, size));
}

// Whether a layout cures the board that is shown. The sample must be right in it too, since two
// faults can cancel out on one board. So no layout is tried if --size forbids the sample.
static bool is_cured_by(Tester *tester, Layout layout)
{
	// With fewer knights, a layout is the same as the judge's. With more, it might only make the
	// text short enough for a buffer that is too small.
	static const struct {
		Spacing spacing;
		Range knights;
	} layouts[LAYOUTS] = {
		[NO_LAST_LINE_END] = {{.knights_a_line = 2, .lacks_end = true}, {0, 4}},
		[ONE_PIECE_A_LINE] = {{.knights_a_line = 1}, {2, MAX_SQUARES}},
		[KNIGHTS_ON_ONE_LINE] = {{.knights_a_line = 4}, {3, 4}},
		[NO_GAPS] = {{.lacks_gaps = true, .lacks_end = true}, {0, 4}},
	};
	const Board *const board = &tester->shown.board, *const sample = sample_board();
	const Range knights = layouts[layout].knights;
	if (board->knight_count < knights.least || board->knight_count > knights.most ||
	    !allows_size(tester, sample->size))
		return false;
	const Input input = {tester->options->is_usaco, &layouts[layout].spacing};
	return is_right(number_from(tester, board, input)) &&
	       is_right(number_from(tester, sample, input));
}

// Holds if a layout cures the failure, and the failure then comes back, so that the cure was not
// chance. A layout can make a program hang, so this search has an allowance of its own.
bool find_layout(Tester *tester, Findings *findings)
{
	const Allowance before = tester->allowance;
	const Layout end = tester->options->is_usaco ? LAYOUTS : NO_LAST_LINE_END + 1;
	tester->allowance = (Allowance){.name = "Trying other layouts", .timeouts_left = 2};
	findings->layout = NO_LAST_LINE_END;
	while (findings->layout < end && !is_cured_by(tester, findings->layout))
		findings->layout++;
	const bool holds = findings->layout < end && !varies_within(LATER_REPEATS, tester, findings);
	tester->allowance = before;
	return holds;
}

// Mirrors or turns the board, or reverses its knights. Returns false if the twin would be larger
// than the test allows.
static bool make_twin(const Tester *tester, int symmetry, Board *twin)
{
	const Board *const board = &tester->shown.board;
	const Size turned = {board->size.rows, board->size.cols};
	if (symmetry & TRANSPOSES && !allows_size(tester, turned))
		return false;
	*twin = *board;
	for (int n = 0; symmetry == KNIGHTS_REVERSED && n < board->knight_count; n++)
		twin->knights[n] = board->knights[board->knight_count - 1 - n];
	board_transform(twin, symmetry);
	return true;
}

// Holds if the program is right on the same position in another guise. Only a twin that is short
// enough to print is of use.
bool find_twin(Tester *tester, Findings *findings)
{
	enum { MOST_KNIGHTS = 21 };
	const int knights = tester->shown.board.knight_count;
	if (tester->shown.verdict == VERDICT_TIMEOUT || knights == 0 || knights > MOST_KNIGHTS)
		return false;
	for (int tried = 1; tried <= SYMMETRIES; tried++) {
		Board twin;
		findings->symmetry = tried % SYMMETRIES; // Reversing comes last, since it seldom helps.
		if (!make_twin(tester, findings->symmetry, &twin))
			continue;
		const Run *const known = log_find(&tester->log, &twin);
		const Run *const run = known ? known : probe(tester, &twin);
		if (is_right(run)) {
			findings->other_run = *run;
			return true;
		}
	}
	return false;
}
