// Finds a limit beyond which the program fails, wherever the pieces stand. The log suggests the
// limit, and fresh random boards on both sides of it must confirm it.
#include "tester/findings/finder.h"

// A write beyond an array does no harm on some boards, and a second bug may spoil one at the limit.
enum { PROBES_BEYOND = 10, MOST_RIGHT_BEYOND = 4, PROBES_AT_LIMIT = 12, MOST_WRONG_AT_LIMIT = 1 };
enum { LEAST_BOARDS_WITHIN = 10 };

static Size largest_size(const Inquiry *inquiry)
{
	return size_max(inquiry->options->largest, inquiry->failure->board.size);
}

// Returns the size of this area that is nearest to a square, or 0x0 if none fits.
static Size size_of_area(int area, Size largest)
{
	Size best = {0, 0};
	for (Size size = {1, 0}; size.cols <= largest.cols; size.cols++) {
		size.rows = area / size.cols;
		if (size_area(size) == area && size.rows <= largest.rows &&
		    min(size.cols, size.rows) > min(best.cols, best.rows))
			best = size;
	}
	return best;
}

// What the measure leaves open is random and moderate, so that only the measure is extreme. Narrow
// sizes are avoided, because they trip programs for reasons of their own.
static Size size_with(Inquiry *inquiry, Measure measure, int value)
{
	Random *const random = &inquiry->boards->random;
	const Size largest = largest_size(inquiry);
	Size size;
	size.cols = 5 + random_below(random, 4);
	size.rows = 5 + random_below(random, 4);
	size = boards_fit(inquiry->boards, size);
	const int side = min(size.cols, size.rows);
	switch (measure) {
	case ROWS:
		return (Size){size.cols, value};
	case COLUMNS:
		return (Size){value, size.rows};
	case SQUARES:
		return size_of_area(value, largest);
	case OBLONGNESS:
		if (value == 0)
			return (Size){side, side};
		return size_min(size.cols > side ? (Size){side + 3, side} : (Size){side, side + 3},
		                largest);
	default:
		return value < size_area(size) ? size : moderate_size(inquiry);
	}
}

// Tries a random board of this measure. One knight stands in the far corner, which an array that is
// too small cannot hold. Returns NULL if there is no such board, or no run is allowed.
static const Entry *probe_at(Inquiry *inquiry, Measure measure, int value)
{
	const Size size = size_with(inquiry, measure, value);
	if (!size_is_valid(size))
		return NULL;
	Board board;
	boards_make_uniform(inquiry->boards, size,
	                    measure == KNIGHTS ? (Range){value, value} : (Range){2, 3}, &board);
	const Square corner = square_at(size.cols - 1, size.rows - 1);
	if (board.knight_count > 0 && !board_is_occupied(&board, corner))
		board.knights[0] = corner;
	if (measure_of(&board, measure) != value ||
	    solver_solve(inquiry->solver, &board).moves == IMPOSSIBLE)
		return NULL;
	return probe_once(&inquiry->prober, &board);
}

static bool mostly_fails_at(Inquiry *inquiry, Measure measure, int value)
{
	int right = 0;
	for (int i = 0; i < PROBES_BEYOND && right <= MOST_RIGHT_BEYOND; i++) {
		const Entry *const entry = probe_at(inquiry, measure, value);
		if (!entry || entry->outcome.verdict == VERDICT_TIMEOUT)
			return false;
		right += is_right(entry);
	}
	return right <= MOST_RIGHT_BEYOND;
}

static bool is_right_at(Inquiry *inquiry, Measure measure, int value)
{
	int wrong = 0;
	for (int i = 0; i < PROBES_AT_LIMIT && wrong <= MOST_WRONG_AT_LIMIT; i++) {
		const Entry *const entry = probe_at(inquiry, measure, value);
		wrong += !entry || !is_right(entry);
	}
	return wrong <= MOST_WRONG_AT_LIMIT;
}

// Returns the largest measure below `failing` of a board that was right, or -1.
static int largest_right(const Log *log, Measure measure, int failing)
{
	int largest = -1;
	for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++)
		if (is_right(entry) && entry->measures[measure] < failing)
			largest = max(largest, entry->measures[measure]);
	return largest;
}

// Closes the gap between a measure that was right (`least`) and one that failed (`most`) by
// halving it. No size has some areas, so it takes the first value from the middle that it can try.
static Range narrow(Inquiry *inquiry, Measure measure, Range gap)
{
	for (int end = gap.most; end - gap.least > 1;) {
		const int middle = (gap.least + end) / 2;
		int value = middle;
		const Entry *entry = probe_at(inquiry, measure, value);
		while (!entry && value + 1 < end) {
			value++;
			entry = probe_at(inquiry, measure, value);
		}
		if (entry && is_right(entry))
			gap.least = value;
		else
			end = middle;
		if (entry && !is_right(entry))
			gap.most = value;
	}
	return gap;
}

static Finding finding_at(const Log *log, Measure measure, int limit)
{
	return (Finding){
		.kind = FINDING_SIZE,
		.these = log_tally(log, measure, (Range){limit + 1, MAX_SQUARES}),
		.others = log_tally(log, measure, (Range){0, limit}),
		.size = {measure, limit},
	};
}

// It must be right on two thirds of the boards within the limit, and not on most of those beyond.
static bool log_agrees(Finding finding)
{
	const Tally within = finding.others;
	return !is_mostly_right(finding.these) && within.boards >= LEAST_BOARDS_WITHIN &&
	       3 * within.right >= 2 * within.boards;
}

static bool find_limit(Inquiry *inquiry, Measure measure)
{
	const int failing = measure_of(&inquiry->failure->board, measure);
	Range gap = {largest_right(inquiry->log, measure, failing), failing};
	if (!log_agrees(finding_at(inquiry->log, measure, gap.least)))
		return false;
	gap = narrow(inquiry, measure, gap);
	if (!mostly_fails_at(inquiry, measure, gap.most) || !is_right_at(inquiry, measure, gap.least))
		return false;
	const Finding finding = finding_at(inquiry->log, measure, gap.least);
	if (!log_agrees(finding))
		return false;
	add_finding(inquiry, finding);
	return true;
}

// Slowness follows the size too, but it is no sign of a wrong bound.
void find_size(Inquiry *inquiry)
{
	if (has_timed_out(inquiry) || is_explained_by_shortcut(inquiry))
		return;
	for (Measure measure = 0; measure < MEASURES; measure++)
		if (find_limit(inquiry, measure))
			return;
}
