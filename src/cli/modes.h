// The things that the program can be asked to do.
#ifndef CLI_MODES_H
#define CLI_MODES_H

#include "camelot/options.h"
#include "cli/diag.h"

Status run_operands(const Options *options); // operands.c: solves, checks or converts
Status run_files(const Options *options);    // files.c
Status run_generate(const Options *options); // emit.c, as are the next two
Status run_help(const Options *options);
Status run_version(const Options *options);

#endif
