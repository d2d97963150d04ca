// Chooses the input, the task and the format from the flags that were given.
#ifndef CAMELOT_CHOICES_H
#define CAMELOT_CHOICES_H

#include "camelot/pipeline.h"
#include "cli/flags.h"

const Input *choose_input(const Arguments *arguments);
const Task *choose_task(const Arguments *arguments);

// Ends the program if the flags ask for two formats, or if --print names none.
const Format *choose_format(const Syntax *syntax, const Arguments *arguments);

#endif
