// The solver for boards of any size.
#ifndef CORE_GENERAL_H
#define CORE_GENERAL_H

#include "core/cost_map.h"
#include "core/cpu.h"
#include "core/distances.h"

Solution general_solve(Kernel kernel, Distances *distances, const Board *board);

// The board must not be impossible.
void general_map(Distances *distances, const Board *board, CostMap *map);

#endif
