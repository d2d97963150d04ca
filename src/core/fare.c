// Lists the pick-ups, and finds the king's least fare to a square.
#include "core/fare.h"

// If a knight's jump leads from p to a square q two steps nearer the king, q is as good as p: the
// king saves two steps, and his knight spends at most two jumps, there and back. Only the squares
// with no such q remain: the king's diagonals, and his row and column for two steps. (A board one
// square wide has no jumps at all, but there the king can only walk.)
int pickups_at(Size size, Square king, int steps, Square pickups[static 8])
{
	static const int diagonals_first[8][2] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1},
	                                          {-1, 0},  {0, -1}, {0, 1},  {1, 0}};
	const int directions = steps == 0 ? 1 : steps <= 2 ? 8 : 4;
	int count = 0;
	for (int i = 0; i < directions; i++) {
		const int col = square_col(king) + steps * diagonals_first[i][0];
		const int row = square_row(king) + steps * diagonals_first[i][1];
		pickups[count] = square_at(col, row);
		count += size_holds(size, col, row);
	}
	return count;
}

static Ride improve_by_pickup(Ride best, const Board *board, Square pickup, DistanceMap to_pickup,
                              DistanceMap to_goal)
{
	const int steps = king_distance(board->king, pickup);
	for (int n = 0; n < board->knight_count; n++) {
		const Square knight = board->knights[n];
		const int fare = steps + to_pickup[knight] + to_goal[pickup] - to_goal[knight];
		if (fare < best.fare) {
			best = (Ride){fare, n, pickup};
			if (fare == steps) // This knight makes no detour, so no other can do better.
				break;
		}
	}
	return best;
}

Ride ride_cheapest(Distances *distances, const Board *board, Square goal, DistanceMap to_goal)
{
	Ride best = {king_distance(board->king, goal), NO_CARRIER, goal};
	for (int steps = 0; steps < best.fare; steps++) {
		Square pickups[8];
		const int count = pickups_at(board->size, board->king, steps, pickups);
		for (int i = 0; i < count && steps < best.fare; i++)
			if (to_goal[pickups[i]] != UNREACHABLE)
				best = improve_by_pickup(best, board, pickups[i],
				                         distances_from(distances, pickups[i]), to_goal);
	}
	return best;
}

int32_t gathering_cost(Distances *distances, const Board *board, Square goal)
{
	const DistanceMap to_goal = distances_from(distances, goal);
	int32_t sum = 0;
	for (int n = 0; n < board->knight_count; n++) {
		if (to_goal[board->knights[n]] == UNREACHABLE)
			return IMPOSSIBLE;
		sum += to_goal[board->knights[n]];
	}
	return sum + ride_cheapest(distances, board, goal, to_goal).fare;
}
