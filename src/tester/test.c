// Runs the program on one board after another, and chooses among its failures.
#include "tester/test.h"

#include "tester/probe.h"
#include "tester/progress.h"

#include <inttypes.h>

enum { LARGE_SURVEY_BOARDS = 4 };

static bool is_simpler(const Board *a, const Board *b)
{
	if (a->knight_count != b->knight_count)
		return a->knight_count < b->knight_count;
	return size_area(a->size) < size_area(b->size);
}

// A lone king hides other bugs, so any failure with knights is better to show. Otherwise a simpler
// board is better, if the program fails on it in the same way.
static bool is_better_to_show(const Trial *trial, const Trial *shown)
{
	if (trial->outcome.verdict == VERDICT_RIGHT || trial->board.knight_count == 0)
		return false;
	return shown->board.knight_count == 0 || (ends_same_way(trial->outcome, shown->outcome) &&
	                                          is_simpler(&trial->board, &shown->board));
}

static void add_to_score(Score *score, const Trial *trial)
{
	score->boards++;
	score->untidy_ends |= capture_untidy_end(&trial->answer);
	if (trial->outcome.verdict == VERDICT_RIGHT)
		score->passed++;
	else if (score->first_failure == 0)
		score->first_failure = score->boards;
	if (trial->seconds >= score->slowest.seconds) {
		score->slowest.seconds = trial->seconds;
		score->slowest.size = trial->board.size;
		score->slowest.knights = trial->board.knight_count;
	}
}

Score run_test(const Judge *judge, Log *log, Boards *boards, BoardFile *file, Trial *failure)
{
	const Options *const options = judge->options;
	const uint64_t count = file->count > 0 ? file->count : options->count;
	Score score = {0};
	while (score.boards < count && (score.first_failure == 0 || options->tries_all)) {
		progress_show("Board %" PRIu64 " of %" PRIu64, score.boards + 1, count);
		Board board;
		if (file->count > 0)
			board_file_next(file, &board);
		else
			boards_next(boards, &board);
		Trial trial;
		judge_run(judge, &board, input_format(options->is_usaco), &trial);
		log_add(log, judge->solver, &trial);
		add_to_score(&score, &trial);
		if (score.first_failure == score.boards || is_better_to_show(&trial, failure))
			*failure = trial;
	}
	return score;
}

// Lone kings are left to the finding about them. A user who chose the boards is shown one of those,
// unless it is a lone king.
static void survey_board(Prober *prober, const Board *board, Trial *failure)
{
	const bool may_replace =
		!prober->judge->options->boards_path || failure->board.knight_count == 0;
	Trial trial;
	if (board->knight_count > 0 && probe(prober, board, &trial) && may_replace &&
	    is_better_to_show(&trial, failure))
		*failure = trial;
}

// Goes on with the tester's boards up to this place, or until the allowance is spent.
static void survey_until(Prober *prober, Boards *boards, uint64_t end, Trial *failure)
{
	while (boards->place < end && !prober_is_spent(prober)) {
		Board board;
		boards_next(boards, &board);
		survey_board(prober, &board, failure);
	}
}

// The lone king may have failed because of his board's size, or hide a bug on large boards.
static void look_past_lone_king(Prober *prober, Boards *boards, Trial *failure)
{
	Board board;
	boards_make_uniform(boards, failure->board.size, (Range){1, 1}, &board);
	survey_board(prober, &board, failure);
	if (failure->board.knight_count > 0)
		return;
	if (boards->place == MEDIUM_STAGE)
		boards->place = LARGEST_STAGE;
	survey_until(prober, boards, boards->place + LARGE_SURVEY_BOARDS, failure);
}

void run_survey(const Judge *judge, Log *log, Boards *boards, Trial *failure)
{
	Prober prober = prober_start(judge, log, "Trying more boards", 1);
	survey_until(&prober, boards, MEDIUM_STAGE, failure);
	if (failure->board.knight_count == 0)
		look_past_lone_king(&prober, boards, failure);
}
