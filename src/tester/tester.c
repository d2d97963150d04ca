// Runs the program, logs each run, and charges probes to their allowance.
#include "tester/tester.h"

#include "cli/diag.h"

Tester *tester_new(const Options *options)
{
	Tester *const tester = must_have(calloc(1, sizeof *tester));
	tester->options = options;
	tester->solver = must_have(solver_new(cpu_kernel()));
	tester->boards = boards_start(options, tester->solver);
	return tester;
}

void tester_free(Tester *tester)
{
	log_free(&tester->log);
	solver_free(tester->solver);
	free(tester);
}

static const Run *run_as(Tester *tester, const Board *board, Input input)
{
	Run *const run = &tester->latest;
	*run = (Run){.board = *board, .solution = solver_solve(tester->solver, board)};
	run->is_from_shrinking = tester->allowance.is_shrinking;
	find_traits(tester->solver, &run->board, &run->traits);
	judge_run(&tester->judge, input, run, &tester->latest_transcript);
	// Many solvers treat a lone king apart, so a right answer for him rules out no shortcut.
	if (board->knight_count == 0 && run->verdict == VERDICT_RIGHT)
		memset(run->traits.exposes, 0, sizeof run->traits.exposes);
	return run;
}

const Run *tester_run(Tester *tester, const Board *board)
{
	const Run *const run = run_as(tester, board, (Input){.is_usaco = tester->options->is_usaco});
	if (tester->log.count < MOST_LOGGED)
		log_add(&tester->log, run);
	else
		tester->has_unlogged_runs = true;
	return run;
}

void tester_show_latest(Tester *tester)
{
	tester->shown = tester->latest;
	tester->shown_transcript = tester->latest_transcript;
	log_add(&tester->log, &tester->shown);
}

bool allowance_is_spent(const Tester *tester)
{
	return tester->allowance.seconds >= (double)ALLOWED_SECONDS ||
	       tester->allowance.timeouts_left <= 0;
}

const Run *probe_as(Tester *tester, const Board *board, Input input)
{
	if (allowance_is_spent(tester))
		return NULL;
	tester->allowance.runs++;
	show_progress(text_of("%s: run %d", tester->allowance.name, tester->allowance.runs).text);
	const Run *const run = run_as(tester, board, input);
	if (input.is_usaco == tester->options->is_usaco && !input.spacing)
		log_add(&tester->log, run);
	tester->allowance.seconds += run->seconds;
	tester->allowance.timeouts_left -= run->verdict == VERDICT_TIMEOUT;
	return run;
}

const Run *probe(Tester *tester, const Board *board)
{
	return probe_as(tester, board, (Input){.is_usaco = tester->options->is_usaco});
}

bool is_near_time_limit(const Tester *tester, const Run *run)
{
	return run->verdict != VERDICT_TIMEOUT && run->seconds > tester->options->time_limit / 2;
}
