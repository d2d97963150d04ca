// Boils each trial down to an entry.
#include "tester/log.h"

#include "cli/diag.h"

Log *log_new(void)
{
	Log *const log = must_have(calloc(1, sizeof *log));
	suspects_start(&log->suspects);
	return log;
}

int measure_of(const Board *board, Measure measure)
{
	const int measures[MEASURES] = {
		[ROWS] = board->size.rows,          [COLUMNS] = board->size.cols,
		[SQUARES] = size_area(board->size), [OBLONGNESS] = board->size.rows != board->size.cols,
		[KNIGHTS] = board->knight_count,
	};
	return measures[measure];
}

static uint64_t hash_board(const Board *board)
{
	char text[BOARD_ROOM];
	return span_hash((Span){text, put_board(text, board)});
}

const Entry *log_find(const Log *log, const Board *board)
{
	const uint64_t hash = hash_board(board);
	for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++)
		if (entry->board_hash == hash)
			return entry;
	return NULL;
}

static bool has_unreachable_square(Solver *solver, const Board *board)
{
	const CostMap *const map = solver_map(solver, board);
	for (Square square = 0; square != NO_SQUARE; square = square_after(square, board->size))
		if (map->costs[square] == IMPOSSIBLE)
			return true;
	return false;
}

static Entry entry_of(Solver *solver, const Trial *trial)
{
	const Board *const board = &trial->board;
	Entry entry = {
		.board_hash = hash_board(board),
		.answer_hash = span_hash(capture_text(&trial->answer)),
		.minimum = trial->solution.moves,
		.outcome = trial->outcome,
		.seconds = trial->seconds,
		.mentions_minimum = capture_mentions(&trial->answer, trial->solution.moves),
	};
	entry.has_unreachable_square = !is_right(&entry) && has_unreachable_square(solver, board);
	for (Measure measure = 0; measure < MEASURES; measure++)
		entry.measures[measure] = measure_of(board, measure);
	char name[BOARD_ROOM];
	const char *const end = put_short_board(name, board);
	memcpy(entry.board_name, name, (size_t)(end - name));
	return entry;
}

void log_add(Log *log, Solver *solver, const Trial *trial)
{
	if (log_find(log, &trial->board))
		return;
	log->entries[log->added % MOST_ENTRIES] = entry_of(solver, trial);
	log->added++;
	log->count = min(log->count + 1, MOST_ENTRIES);
	suspects_update(&log->suspects, solver, trial);
}

Tally log_tally(const Log *log, Measure measure, Range range)
{
	Tally tally = {0, 0};
	for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++)
		if (entry->measures[measure] >= range.least && entry->measures[measure] <= range.most) {
			tally.boards++;
			tally.right += is_right(entry);
		}
	return tally;
}

bool log_blames_unreachable_squares(const Log *log)
{
	enum { LEAST_FAILURES = 5 };
	int failures = 0;
	for (const Entry *entry = log->entries; entry < log->entries + log->count; entry++) {
		if (!is_right(entry) && !entry->has_unreachable_square)
			return false;
		failures += !is_right(entry);
	}
	return failures >= LEAST_FAILURES;
}
