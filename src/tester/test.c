// Runs the program on one board after another, and chooses among its failures.
#include "tester/test.h"

#include "cli/diag.h"
#include "tester/run/task_files.h"

#include <inttypes.h>

enum { LARGE_SURVEY_BOARDS = 4 };

// Whether a run fails in the same way on a simpler board. A lone king and an answer that is too low
// get lines of their own in the report, so they give way to a failure that may reveal another bug.
static bool is_better_to_show(const Run *run, const Run *shown)
{
	if (run->verdict == VERDICT_RIGHT || run->board.knight_count == 0)
		return false;
	if (ends_same_way(run, shown) && simpler_of(shown, run) == run)
		return true;
	return shown->board.knight_count == 0 ||
	       (shown->verdict == VERDICT_TOO_LOW && run->verdict == VERDICT_TOO_HIGH);
}

static void add_to_score(Score *score, const Run *run, const Transcript *transcript)
{
	const uint64_t failures = score->boards - score->passed;
	score->boards++;
	if (run->verdict == VERDICT_RIGHT)
		score->passed++;
	else if (failures < MOST_LISTED)
		score->failed[failures] = score->boards;
	score->stray_space |= capture_stray_space(answer_in(transcript));
	const char *const place = transcript->file_name ? transcript->file_name : "standard output";
	if (strcmp(place, output_file_name(true)) != 0)
		score->other_answer_place = place;
	if (run->seconds >= score->slowest.seconds)
		score->slowest = *run;
}

Score run_test(Tester *tester, BoardFile *file)
{
	const uint64_t count = file->count > 0 ? file->count : tester->options->count;
	Score score = {0};
	while (score.boards < count && (score.passed == score.boards || tester->options->tries_all)) {
		show_progress(text_of("Board %" PRIu64 " of %" PRIu64, score.boards + 1, count).text);
		Board board;
		if (file->count > 0)
			board_file_next(file, &board);
		else
			boards_next(&tester->boards, &board);
		const Run *const run = tester_run(tester, &board);
		add_to_score(&score, run, &tester->latest_transcript);
		if (score.failed[0] == score.boards || is_better_to_show(run, &tester->shown))
			tester_show_latest(tester);
	}
	tester->scored_in_log = tester->log.count;
	return score;
}

// Takes the first board that needs a move, since a program that reads nothing may well answer 0.
bool fails_with_only_usaco_file(Tester *tester)
{
	Run run = *tester->log.runs[0];
	for (int i = 1; i < tester->log.count && run.solution.moves == 0; i++)
		run = *tester->log.runs[i];
	tester->judge.gives_only_usaco_file = true;
	judge_run(&tester->judge, (Input){.is_usaco = true}, &run, &tester->latest_transcript);
	tester->judge.gives_only_usaco_file = false;
	return run.verdict != VERDICT_RIGHT;
}

// Probes a board, unless it is a lone king, which has a search of its own. A user who chose the
// boards is still shown one of those, unless that is a lone king.
static void survey_board(Tester *tester, const Board *board)
{
	const bool may_replace = !tester->options->boards_path || tester->shown.board.knight_count == 0;
	const Run *const run = board->knight_count > 0 ? probe(tester, board) : NULL;
	if (run && may_replace && is_better_to_show(run, &tester->shown))
		tester_show_latest(tester);
}

// Goes on with the tester's boards up to this place, or until the allowance is spent.
static void survey_until(Tester *tester, uint64_t end)
{
	while (tester->boards.place < end && !allowance_is_spent(tester)) {
		Board board;
		boards_next(&tester->boards, &board);
		survey_board(tester, &board);
	}
}

// Tries a knight on the lone king's board, since its size may be why he failed. Then it tries a few
// large boards, since the test stopped before those.
static void look_past_lone_king(Tester *tester)
{
	Board board;
	boards_make_uniform(&tester->boards, tester->shown.board.size, (Range){1, 1}, &board);
	survey_board(tester, &board);
	if (tester->shown.board.knight_count > 0)
		return;
	if (tester->boards.place < LARGEST_STAGE)
		tester->boards.place = LARGEST_STAGE;
	survey_until(tester, tester->boards.place + LARGE_SURVEY_BOARDS);
}

void run_survey(Tester *tester)
{
	tester->allowance = (Allowance){.name = "Trying more boards", .timeouts_left = 1};
	survey_until(tester, HARD_STAGE);
	if (tester->shown.board.knight_count == 0)
		look_past_lone_king(tester);
}
