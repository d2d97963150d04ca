// Turns distances into moves.
#include "core/route.h"

#include <string.h>

// Each of these writes the moves of one stretch and returns their end.

static Move *walk(Move *moves, Square from, Square to)
{
	while (from != to) {
		const int cols = max(-1, min(1, square_col(to) - square_col(from)));
		const int rows = max(-1, min(1, square_row(to) - square_row(from)));
		const Square next = square_at(square_col(from) + cols, square_row(from) + rows);
		*moves++ = (Move){MOVER_KING, from, next};
		from = next;
	}
	return moves;
}

// Writes a shortest route, by taking each jump to a square that is nearer the goal.
static Move *jump_downhill(Move *moves, Size size, Square from, DistanceMap to_goal)
{
	while (to_goal[from] > 0) {
		Square targets[8];
		knight_jumps(size, from, targets);
		const Square *next = targets;
		while (to_goal[*next] >= to_goal[from])
			next++;
		*moves++ = (Move){MOVER_KNIGHT, from, *next};
		from = *next;
	}
	return moves;
}

static void fill_paths(Router *router, unsigned goal, DistanceMap to_goal)
{
	for (unsigned from = 0; from < CELLS; from++)
		jump_downhill(router->paths_8x8[goal][from], (Size){8, 8}, square_of(from), to_goal);
	router->goals_filled |= set_of(goal);
}

// Writes a shortest route. On 8x8 it copies a stored one, always at the longest length, so that no
// branch depends on the real one.
static inline Move *jump(Router *router, Move *moves, Size size, Square from, Square goal,
                         DistanceMap to_goal)
{
	if (!size_is_8x8(size))
		return jump_downhill(moves, size, from, to_goal);
	if (!(router->goals_filled & set_of(cell_of(goal))))
		fill_paths(router, cell_of(goal), to_goal);
	memcpy(moves, router->paths_8x8[cell_of(goal)][cell_of(from)], sizeof(Move[LONGEST_8X8_PATH]));
	return moves + to_goal[from];
}

static Move *carry(Router *router, Distances *distances, Move *moves, Square from, Square goal,
                   DistanceMap to_goal)
{
	const Square pickup = router->route.ride.pickup;
	Move *const met =
		jump(router, moves, distances->size, from, pickup, distances_from(distances, pickup));
	Move *const end = jump(router, met, distances->size, pickup, goal, to_goal);
	for (Move *move = met; move < end; move++)
		move->mover = MOVER_KNIGHT_WITH_KING;
	return end;
}

const Route *route_plan(Router *router, Distances *distances, const Board *board, Square goal)
{
	Route *const route = &router->route;
	distances_set_size(distances, board->size);
	const DistanceMap to_goal = distances_from(distances, goal);
	route->ride = ride_cheapest(distances, board, goal, to_goal);

	Move *end = walk(route->moves, board->king, route->ride.pickup);
	route->king_steps = (int)(end - route->moves);
	for (int n = 0; n < board->knight_count; n++) {
		Move *const start = end;
		if (n == route->ride.carrier)
			end = carry(router, distances, start, board->knights[n], goal, to_goal);
		else
			end = jump(router, start, board->size, board->knights[n], goal, to_goal);
		route->knight_jumps[n] = (uint8_t)(end - start);
	}
	route->move_count = (int)(end - route->moves);
	return route;
}
