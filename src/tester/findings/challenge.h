// A few boards fit many suspects by chance, so each suspect is challenged before it is reported.
// A challenge is a fresh board that exposes this suspect and as few others as possible.
#ifndef TESTER_FINDINGS_CHALLENGE_H
#define TESTER_FINDINGS_CHALLENGE_H

#include "tester/findings/finder.h"

typedef struct {
	Inquiry *inquiry;
	Variants proven;    // These suspects have withstood their challenges.
	int latest_knights; // on the latest challenge
	Distances distances;
} Challenger;

// Gives the program up to `count` challenges, and fewer if no more can be found. Returns how many
// it gave, or -1 as soon as the program does what the variant would not.
int challenge(Challenger *challenger, Variant variant, int count);

// Whether the program is right on enough boards that are like the latest challenge, but do not
// expose the variant. If it fails on any such board, then missing the challenges proves nothing.
bool passes_controls(Challenger *challenger, Variant variant);

// Gives the program a board that the variant gets right, but only just: it needs the whole radius.
void try_near_miss(Challenger *challenger, Variant variant);

// The board must not be impossible.
Analysis challenger_analyse(Challenger *challenger, const Board *board);

#endif
