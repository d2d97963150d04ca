// The rules of movement.
#include "core/replay.h"

#include <string.h>

void replay_start(Replay *replay, const Board *board)
{
	replay->size = board->size;
	replay->king = board->king;
	replay->is_riding = false;
	for (int col = 0; col < board->size.cols; col++)
		memset(&replay->knights_on[square_at(col, 0)], 0,
		       (size_t)board->size.rows * sizeof replay->knights_on[0]);
	for (int n = 0; n < board->knight_count; n++)
		replay->knights_on[board->knights[n]]++;
}

static MoveError judge_step(const Replay *replay, Move move)
{
	if (replay->king != move.from)
		return MOVE_NO_KING;
	if (replay->is_riding)
		return MOVE_DISMOUNT;
	return king_distance(move.from, move.to) == 1 ? MOVE_LEGAL : MOVE_NOT_A_STEP;
}

// Judges a jump. Knights are alike, so one may leave a riding king if another stays under him.
static MoveError judge_jump(const Replay *replay, Move move)
{
	const int knights = replay->knights_on[move.from];
	const bool has_king = replay->king == move.from;
	if (knights == 0)
		return MOVE_NO_KNIGHT;
	if (move.mover == MOVER_KNIGHT_WITH_KING && !has_king)
		return MOVE_NO_KING;
	if (move.mover == MOVER_KNIGHT && has_king && replay->is_riding && knights == 1)
		return MOVE_KING_DROPPED;
	const int cols = square_col(move.to) - square_col(move.from);
	const int rows = square_row(move.to) - square_row(move.from);
	// Only 1 by 2 and 2 by 1 have this product.
	return abs(cols * rows) == 2 ? MOVE_LEGAL : MOVE_NOT_A_JUMP;
}

MoveError replay_move(Replay *replay, Move move)
{
	const MoveError error = (move.mover == MOVER_KING ? judge_step : judge_jump)(replay, move);
	if (error != MOVE_LEGAL)
		return error;
	if (move.mover != MOVER_KNIGHT)
		replay->king = move.to;
	if (move.mover != MOVER_KING) {
		replay->knights_on[move.from]--;
		replay->knights_on[move.to]++;
	}
	replay->is_riding |= move.mover == MOVER_KNIGHT_WITH_KING;
	return MOVE_LEGAL;
}

bool replay_find_piece_away(const Replay *replay, Square goal, Square *away)
{
	for (*away = 0; *away != NO_SQUARE; *away = square_after(*away, replay->size))
		if (*away != goal && (replay->knights_on[*away] || replay->king == *away))
			return true;
	return false;
}
