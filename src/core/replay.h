// Plays moves by the rules alone. It knows nothing of distances or of our own routes.
#ifndef CORE_REPLAY_H
#define CORE_REPLAY_H

#include "core/board.h"

typedef struct {
	Size size;
	Square king;
	bool is_riding;
	uint16_t knights_on[SQUARE_LIMIT];
} Replay;

typedef enum {
	MOVE_LEGAL,
	MOVE_NO_KING,   // he is not on the move's first square
	MOVE_NO_KNIGHT, // none is on the move's first square
	MOVE_NOT_A_STEP,
	MOVE_NOT_A_JUMP,
	MOVE_DISMOUNT,    // the king steps after he has ridden
	MOVE_KING_DROPPED // his knight jumps without him
} MoveError;

void replay_start(Replay *replay, const Board *board);

// Makes a move between two squares of the board, unless it is illegal.
MoveError replay_move(Replay *replay, Move move);

// Whether a piece is anywhere but on `goal`, and if so where.
bool replay_find_piece_away(const Replay *replay, Square goal, Square *away);

#endif
