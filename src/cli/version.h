// The release, for both programs and `make dist`.
#ifndef CLI_VERSION_H
#define CLI_VERSION_H

#define CAMELOT_VERSION "1.7.0"

#endif
