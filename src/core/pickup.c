#include "core/pickup.h"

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
