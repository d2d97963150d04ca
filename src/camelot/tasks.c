// What can be done with a board: solve it, price every square, check a claim, or only write it.
#include "camelot/job.h"
#include "parse/claim.h"

static void write_solved(JobState *job, Result result)
{
	if (job->plan.format->needs_route && result.solution.moves != IMPOSSIBLE)
		result.route = solver_route(job->solver, result.board, result.solution.square);
	job->plan.format->write(job->out, &result);
}

static void solve(JobState *job, Cursor *rest)
{
	(void)rest;
	const Board *const board = &job->builder.board;
	write_solved(job, (Result){board, .solution = solver_solve(job->solver, board)});
}

static void solve_batch(JobState *job, const Batch *batch)
{
	Solution solutions[BATCH_SIZE];
	solver_solve_packed(job->solver, batch->boards, batch->count, solutions);
	if (job->plan.format->write_batch)
		job->plan.format->write_batch(job->out,
		                              (BatchResults){batch->count, batch->lines, solutions});
	else
		for (int i = 0; i < batch->count; i++) {
			read_ordinary_line(&job->builder.board, batch->lines[i]);
			write_solved(job, (Result){&job->builder.board, .solution = solutions[i]});
		}
}

static void map(JobState *job, Cursor *rest)
{
	(void)rest;
	const Board *const board = &job->builder.board;
	const Solution solution = solver_solve(job->solver, board);
	write_solved(
		job, (Result){board, solution,
	                  .map = solution.moves == IMPOSSIBLE ? NULL : solver_map(job->solver, board)});
}

static void check(JobState *job, Cursor *claim)
{
	const Board *const board = &job->builder.board;
	const bool holds = claim_holds(claim, job->solver, board);
	job->outcome.has_failures |= !holds;
	job->plan.format->write(job->out,
	                        &(Result){board, .objection = holds ? NULL : job->error.message});
}

// The general code words the objection.
static void check_again(JobState *job, Span squares)
{
	Cursor claim = {squares.start, squares.end, squares.end, &job->error};
	while (!is_line_end(*claim.end))
		claim.end++;
	cursor_skip_gap(&claim);
	read_ordinary_line(&job->builder.board, squares);
	check(job, &claim);
}

// Hands the format each run of right claims at once.
static void check_batch(JobState *job, const Batch *batch)
{
	const Format *const format = job->plan.format;
	Solution solutions[BATCH_SIZE];
	solver_solve_packed(job->solver, batch->boards, batch->count, solutions);
	for (int first = 0, end = 0; first < batch->count; first = ++end) {
		while (format->write_batch && end < batch->count &&
		       batch->counts[end] == solutions[end].moves)
			end++;
		if (end > first)
			format->write_batch(
				job->out, (BatchResults){end - first, batch->lines + first, solutions + first});
		if (end < batch->count)
			check_again(job, batch->lines[end]);
	}
}

static void convert(JobState *job, Cursor *rest)
{
	(void)rest;
	job->plan.format->write(job->out, &(Result){.board = &job->builder.board});
}

const Task task_solve = {solve, .answer_batch = solve_batch};
const Task task_map = {map, .growth = 100};
const Task task_check = {check, check_batch, .takes_claims = true};
const Task task_convert = {convert, .uses_one_thread = true};
