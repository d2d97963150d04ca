// camelot: the fewest moves that gather a king and knights on one square. See camelot(7).
#include "cli/modes.h"

int main(int argc, char **argv)
{
	static Status (*const run[])(const Options *) = {
		[MODE_FILTER] = run_operands, [MODE_FILES] = run_files,     [MODE_GENERATE] = run_generate,
		[MODE_HELP] = run_help,       [MODE_VERSION] = run_version,
	};
	Options options;
	if (!options_parse(&options, argc, argv))
		return STATUS_TROUBLE;
	return (int)run[options.mode](&options);
}
