// The filter's one mode that reads nothing.
#ifndef CAMELOT_GENERATE_H
#define CAMELOT_GENERATE_H

#include "camelot/options.h"

// Writes random boards to standard output. Ends the program if it fails.
void generate(const Options *options);

#endif
