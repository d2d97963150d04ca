// The modes that read nothing.
#include "cli/flags.h"
#include "cli/modes.h"
#include "cli/output.h"
#include "cli/version.h"

static Status emit(const Options *options, void (*write)(Buffer *, const Options *))
{
	char storage[1 << 16];
	Output output = output_standard();
	Buffer out = buffer_over(storage, sizeof storage, output_sink(&output));
	write(&out, options);
	buffer_flush(&out);
	output_close(&output);
	return STATUS_OK;
}

static void write_random_boards(Buffer *out, const Options *options)
{
	UniformGenerator generator;
	Board board;
	uniform_start(&generator, options->seed, options->size_spec.size, options->knights);
	for (uint64_t i = 0; i < options->count; i++) {
		uniform_next(&generator, &board);
		options->format->write(out, &(Result){.board = &board});
	}
}

static void write_help(Buffer *out, const Options *options)
{
	(void)options;
	flags_write_help(out);
}

static void write_version(Buffer *out, const Options *options)
{
	buffer_add_string(out, "camelot " CAMELOT_VERSION "\nkernel: ");
	buffer_add_string(out, options->kernel == KERNEL_AVX2 ? "avx2\n" : "portable\n");
}

Status run_generate(const Options *options)
{
	return emit(options, write_random_boards);
}

Status run_help(const Options *options)
{
	return emit(options, write_help);
}

Status run_version(const Options *options)
{
	return emit(options, write_version);
}
