// Stores runs, and counts them.
#include "tester/log.h"

#include "cli/diag.h"

static bool is_same_board(const Board *a, const Board *b)
{
	return size_equals(a->size, b->size) && a->king == b->king &&
	       a->knight_count == b->knight_count &&
	       memcmp(a->knights, b->knights, (size_t)a->knight_count * sizeof(Square)) == 0;
}

static Run *run_on(const Log *log, const Board *board)
{
	for (int i = 0; i < log->count; i++)
		if (is_same_board(&log->runs[i]->board, board))
			return log->runs[i];
	return NULL;
}

const Run *log_find(const Log *log, const Board *board)
{
	return run_on(log, board);
}

void log_add(Log *log, const Run *run)
{
	Run *const known = run_on(log, &run->board);
	if (known && known->verdict == VERDICT_RIGHT && run->verdict != VERDICT_RIGHT)
		*known = *run;
	if (known)
		return;
	log->runs = must_have(realloc(log->runs, ((size_t)log->count + 1) * sizeof(Run *)));
	log->runs[log->count] = must_have(malloc(sizeof *run));
	*log->runs[log->count++] = *run;
}

void log_free(Log *log)
{
	for (int i = 0; i < log->count; i++)
		free(log->runs[i]);
	free(log->runs);
}

Tally log_tally(const Log *log)
{
	Tally tally = {0, 0};
	for (int i = 0; i < log->count; i++)
		tally_add(&tally, log->runs[i]);
	return tally;
}

Split log_split(const Log *log, Kind kind, const Run *like)
{
	Split split = {{0, 0}, {0, 0}};
	for (int i = 0; i < log->count; i++) {
		const Run *const run = log->runs[i];
		const bool is_relevant =
			run->verdict == VERDICT_RIGHT || !like || may_share_cause(run, like, kind.trait);
		if (is_relevant && !(like && run->is_from_shrinking))
			tally_add(is_of_kind(&run->traits, kind) ? &split.inside : &split.outside, run);
	}
	return split;
}
