// Charges each run to the allowance, and logs it.
#include "tester/probe.h"

#include "tester/progress.h"

Prober prober_start(const Judge *judge, Log *log, const char *stage, int most_timeouts)
{
	return (Prober){
		.judge = judge,
		.log = log,
		.stage = stage,
		.seconds_left = STAGE_SECONDS,
		.timeouts_left = most_timeouts,
	};
}

bool prober_is_spent(const Prober *prober)
{
	return prober->seconds_left <= 0 || prober->timeouts_left <= 0;
}

bool probe_as(Prober *prober, const Board *board, const Format *input, Trial *trial)
{
	const Judge *const judge = prober->judge;
	if (prober_is_spent(prober))
		return false;
	prober->runs++;
	progress_show("%s: run %d", prober->stage, prober->runs);
	judge_run(judge, board, input, trial);
	prober->seconds_left -= trial->seconds;
	prober->timeouts_left -= trial->outcome.verdict == VERDICT_TIMEOUT;
	if (input == input_format(judge->options->is_usaco))
		log_add(prober->log, judge->solver, trial);
	return true;
}

bool probe(Prober *prober, const Board *board, Trial *trial)
{
	return probe_as(prober, board, input_format(prober->judge->options->is_usaco), trial);
}

bool is_near_time_limit(const Prober *prober, const Trial *trial)
{
	return trial->outcome.verdict != VERDICT_TIMEOUT &&
	       trial->seconds > prober->judge->options->time_limit / 2;
}

const Entry *probe_once(Prober *prober, const Board *board)
{
	const Entry *const known = log_find(prober->log, board);
	Trial trial;
	if (known || !probe(prober, board, &trial))
		return known;
	return log_find(prober->log, board);
}
