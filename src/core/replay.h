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
	FOUL_NONE,
	FOUL_NO_KING,   // he is not on the move's first square
	FOUL_NO_KNIGHT, // none is on the move's first square
	FOUL_NOT_A_STEP,
	FOUL_NOT_A_JUMP,
	FOUL_DISMOUNT,    // the king steps after he has ridden
	FOUL_KING_DROPPED // his knight jumps without him
} Foul;

void replay_start(Replay *replay, const Board *board);

// Makes a move between two squares of the board, unless it is a foul.
Foul replay_move(Replay *replay, Move move);

// Whether a piece is anywhere but on `goal`, and if so where.
bool replay_find_straggler(const Replay *replay, Square goal, Square *straggler);

#endif
