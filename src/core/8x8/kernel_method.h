// The 8x8 method. A kernel defines TARGET, a type Vector that holds Costs, and these operations
// on it, then includes this file:
//
//   vector_load, vector_store   to and from Costs
//   vector_add, vector_min      cell by cell
//   vector_best                 the least CostAndCell among the cells
//   vector_at_most              the set of cells that cost no more than a limit
//
// A branch that the processor guesses wrong costs about as much as a board does. So boards are
// sorted into lists that need the same steps, and each step is a loop over a list.

// From this many knights on, it is quicker to add them up by columns. Any value from 8 to 16
// measures the same, and 24 is 8% slower.
enum { CROWD = 12 };

// A crowded board's best cell so far, and the cells that may yet beat it.
typedef struct {
	Costs sums;
	PackedBoard board;
	CellSet cells;
	CostAndCell best;
	Solution *solution; // The result is stored here.
} Candidates;

TARGET static inline Solution solution_of(const Tables *tables, CostAndCell priced)
{
	return (Solution){priced / ONE_MOVE, tables->squares[priced % ONE_MOVE]};
}

// Prices all cells at once, a knight at a time. The board has `count` knights, and at least one.
TARGET static inline Solution solve_by_knights(const Tables *tables, PackedBoard board,
                                               unsigned count)
{
	const Costs *const distances = tables->distances;
	const Costs *const fares = tables->fares[board.king];
	Vector sum = vector_load(distances + set_first(board.knights));
	Vector fare = vector_load(fares + set_first(board.knights));
#pragma GCC unroll 12
	for (unsigned n = 1; n < count; n++) {
		board.knights = set_without_first(board.knights);
		sum = vector_add(sum, vector_load(distances + set_first(board.knights)));
		fare = vector_min(fare, vector_load(fares + set_first(board.knights)));
	}
	return solution_of(tables, vector_best(vector_add(sum, fare)));
}

// Adds the knights up a column at a time.
TARGET static inline void add_up_columns(Candidates *candidates, const Tables *tables,
                                         PackedBoard board)
{
	Vector sum = vector_load(&tables->column_sums[0][board.knights & 0xff]);
#pragma GCC unroll 8
	for (int col = 1; col < 8; col++)
		sum = vector_add(sum,
		                 vector_load(tables->column_sums[col] + (board.knights >> 8 * col & 0xff)));
	vector_store(&candidates->sums, sum);
	candidates->board = board;
	candidates->best = vector_best(sum);
}

// Finds the least fare among all knights, one bit at a time from the highest. If some knights have
// a 0 in that bit, so has the least fare, and only those knights stay in the running.
TARGET static inline unsigned least_fare(const Tables *tables, PackedBoard board, size_t goal)
{
	unsigned fare = 0;
#pragma GCC unroll 8
	for (int bit = FARE_BITS - 1; bit >= 0; bit--) {
		const CellSet cheaper = board.knights & tables->bit_clear[board.king][goal][bit];
		board.knights = cheaper ? cheaper : board.knights;
		fare = 2 * fare + !cheaper;
	}
	return fare;
}

// Adds the fare to the cell with the least sum. Another cell can win only if its sum alone is no
// more than that total, so those few become the candidates.
TARGET static inline void price_least_sum(Candidates *candidates, const Tables *tables)
{
	const unsigned goal = candidates->best % ONE_MOVE;
	candidates->best += (CostAndCell)(least_fare(tables, candidates->board, goal) * ONE_MOVE);
	candidates->cells =
		vector_at_most(vector_load(&candidates->sums), (uint8_t)(candidates->best / ONE_MOVE)) ^
		set_of(goal);
}

TARGET static inline void price_one_candidate(Candidates *candidates, const Tables *tables)
{
	const size_t goal = set_first(candidates->cells);
	const unsigned cost = candidates->sums.at[goal] + least_fare(tables, candidates->board, goal);
	const CostAndCell priced = (CostAndCell)(cost * ONE_MOVE + goal);
	candidates->cells = set_without_first(candidates->cells);
	candidates->best = priced < candidates->best ? priced : candidates->best;
}

// Prices one candidate of each board in turn, until no board has any left. A board is always stored
// in the list but only sometimes counted, which avoids a branch.
TARGET static inline void price_candidates(Candidates *boards, int count, const Tables *tables)
{
	Candidates *open[BATCH_SIZE], **end = open;
	for (Candidates *candidates = boards; candidates < boards + count; candidates++) {
		price_least_sum(candidates, tables);
		*end = candidates;
		end += candidates->cells != 0;
	}
	while (end > open) {
		Candidates **kept = open;
		for (Candidates **candidates = open; candidates < end; candidates++) {
			price_one_candidate(*candidates, tables);
			*kept = *candidates;
			kept += (*candidates)->cells != 0;
		}
		end = kept;
	}
}

// The boards of a batch, in a linked list for each number of knights. Filling arrays would be
// slower, since each store's address would have to wait for the one before.
typedef struct {
	uint16_t first[CROWD + 1], next[BATCH_SIZE]; // BATCH_SIZE marks the end of a list.
} Lists;

TARGET static inline void sort_by_knights(Lists *lists, const PackedBoard *boards, int count)
{
	for (int knights = 0; knights <= CROWD; knights++)
		lists->first[knights] = BATCH_SIZE;
	for (int b = count - 1; b >= 0; b--) {
		const size_t knights = set_count(boards[b].knights);
		uint16_t *const first = &lists->first[knights < CROWD ? knights : CROWD];
		lists->next[b] = *first;
		*first = (uint16_t)b;
	}
}

TARGET static inline void solve_by_columns(const Tables *tables, const PackedBoard *boards,
                                           const Lists *lists, Solution *solutions)
{
	Candidates candidates[BATCH_SIZE], *end = candidates;
	for (size_t b = lists->first[CROWD]; b < BATCH_SIZE; b = lists->next[b]) {
		end->solution = &solutions[b];
		add_up_columns(end, tables, boards[b]);
		end++;
	}
	price_candidates(candidates, (int)(end - candidates), tables);
	for (const Candidates *board = candidates; board < end; board++)
		*board->solution = solution_of(tables, board->best);
}

// Solves the boards list by list. The loop is unrolled, so each knight count gets straight code.
TARGET static inline void solve_sorted(const Tables *tables, const PackedBoard *boards, int count,
                                       Solution *solutions)
{
	Lists lists;
	sort_by_knights(&lists, boards, count);
	for (size_t b = lists.first[0]; b < BATCH_SIZE; b = lists.next[b])
		solutions[b] = solution_of(tables, (CostAndCell)boards[b].king);
#pragma GCC unroll 12
	for (unsigned knights = 1; knights < CROWD; knights++)
		for (size_t b = lists.first[knights]; b < BATCH_SIZE; b = lists.next[b])
			solutions[b] = solve_by_knights(tables, boards[b], knights);
	solve_by_columns(tables, boards, &lists, solutions);
}

TARGET static inline void solve_boards(const Tables *tables, const PackedBoard *boards, int count,
                                       Solution *solutions)
{
	if (count == 1 && boards->knights)
		*solutions = solve_by_knights(tables, *boards, set_count(boards->knights));
	else
		solve_sorted(tables, boards, count, solutions);
}
