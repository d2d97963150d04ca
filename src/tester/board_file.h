// The boards of --boards. The whole file is read and checked before the first run.
#ifndef TESTER_BOARD_FILE_H
#define TESTER_BOARD_FILE_H

#include "core/solver.h"

typedef struct {
	uint64_t count;
	char *packed;  // The boards follow each other here, without the unused part of their arrays.
	size_t offset; // of the next one
} BoardFile;

// Reads the file, where "-" is standard input. If it cannot be read, holds no board, or holds one
// that the task does not allow, this says where and why, and ends the tester.
BoardFile board_file_read(const char *path, bool is_usaco, Solver *solver);

// Takes the next board. Call it at most `count` times, and then free `packed`.
void board_file_next(BoardFile *file, Board *board);

#endif
