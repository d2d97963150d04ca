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
	MOVE_NO_KING,   // He is not on the square that the move starts from.
	MOVE_NO_KNIGHT, // No knight is on that square.
	MOVE_NOT_A_STEP,
	MOVE_NOT_A_JUMP,
	MOVE_DISMOUNT,     // The king steps after he has ridden.
	MOVE_KING_DROPPED, // His knight jumps without him.
	MOVE_ERRORS
} MoveError;

void replay_start(Replay *replay, const Board *board);

// Makes a move between two squares of the board, unless it is illegal.
MoveError replay_move(Replay *replay, Move move);

// If a piece is anywhere but on `goal`, this sets `away` to its square and returns true.
bool replay_find_piece_away(const Replay *replay, Square goal, Square *away);

#endif
