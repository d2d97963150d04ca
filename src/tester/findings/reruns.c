// The findings that come from running the same position again, as it was or in another guise.
#include "core/symmetry.h"
#include "tester/findings/finder.h"

#include <math.h>

// A program that fails on every second run repeats its failure eight times once in 256 tests. One
// whose answers all fit a shortcut has shown already that it is steady.
enum { REPEATS = 8, REPEATS_IF_STEADY = 2 };

static bool is_same_outcome(Outcome a, Outcome b)
{
	return ends_same_way(a, b) && (a.number == b.number || (isnan(a.number) && isnan(b.number)));
}

// Runs the failing input again. A timeout is repeated once, since it may have been a stray one. A
// repeat that times out proves nothing, since a slow run may end on either side of the limit.
void find_varies(Inquiry *inquiry)
{
	const Trial *const failure = inquiry->failure;
	const int repeats = suspects_have_exact(&inquiry->log->suspects) ? REPEATS_IF_STEADY : REPEATS;
	Trial trial;
	for (int i = 0; i < repeats; i++) {
		if (!probe(&inquiry->prober, &failure->board, &trial) ||
		    trial.outcome.verdict == VERDICT_TIMEOUT)
			return;
		if (!is_same_outcome(trial.outcome, failure->outcome)) {
			add_finding(inquiry, (Finding){.kind = FINDING_VARIES, .other_outcome = trial.outcome});
			return;
		}
	}
}

// After a timeout, a run that is only just in time does not show that the format matters.
static bool is_right_as(Inquiry *inquiry, const Board *board, const Format *input)
{
	Trial trial;
	return probe_as(&inquiry->prober, board, input, &trial) &&
	       trial.outcome.verdict == VERDICT_RIGHT &&
	       !(has_timed_out(inquiry) && is_near_time_limit(&inquiry->prober, &trial));
}

// A program that is right on most boards can read them, so it is spared these runs.
void find_form(Inquiry *inquiry)
{
	const Size size = sample_board()->size;
	if (is_mostly_right(inquiry->log->suspects.seen) ||
	    !size_equals(size, boards_fit(inquiry->boards, size)))
		return;
	const Entry *const sample = probe_once(&inquiry->prober, sample_board());
	if (sample && !is_right(sample) &&
	    is_right_as(inquiry, sample_board(), input_format(!inquiry->options->is_usaco)))
		add_finding(inquiry, (Finding){.kind = FINDING_FORM});
}

void find_layout(Inquiry *inquiry)
{
	const Board *const board = &inquiry->failure->board;
	if (inquiry->options->is_usaco && board->knight_count > 1 &&
	    is_right_as(inquiry, board, &format_usaco))
		add_finding(inquiry, (Finding){.kind = FINDING_LAYOUT});
}

static void reverse_knights(Board *board)
{
	for (int low = 0, high = board->knight_count - 1; low < high; low++, high--) {
		const Square knight = board->knights[low];
		board->knights[low] = board->knights[high];
		board->knights[high] = knight;
	}
}

// Returns false if the image would be larger than the test allows.
static bool make_image(const Inquiry *inquiry, int symmetry, Board *image)
{
	*image = inquiry->failure->board;
	const Size turned = {image->size.rows, image->size.cols};
	if (symmetry & TRANSPOSES && !size_equals(turned, boards_fit(inquiry->boards, turned)))
		return false;
	if (symmetry == KNIGHTS_REORDERED)
		reverse_knights(image);
	board_transform(image, symmetry);
	return true;
}

// The symmetry 0 would change nothing, so it stands for putting the knights in reverse order.
void find_symmetry(Inquiry *inquiry)
{
	if (has_timed_out(inquiry) || is_explained_by_shortcut(inquiry))
		return;
	if (findings_include(&inquiry->findings, FINDING_TOO_LOW) &&
	    log_blames_unreachable_squares(inquiry->log))
		return;
	for (int tried = 1; tried <= SYMMETRIES; tried++) {
		const int symmetry = tried % SYMMETRIES; // Reordering comes last, since it seldom helps.
		Board image;
		if (!make_image(inquiry, symmetry, &image))
			continue;
		const Entry *const entry = probe_once(&inquiry->prober, &image);
		if (entry && is_right(entry)) {
			add_finding(inquiry, (Finding){.kind = FINDING_SYMMETRY, .symmetry = symmetry});
			return;
		}
	}
}
