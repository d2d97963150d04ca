// Joins a generator to a format.
#include "camelot/generate.h"

#include "cli/diag.h"
#include "cli/output.h"
#include "generate/adversarial.h"

static void write_uniform_boards(Buffer *out, const void *subject)
{
	const Options *const options = subject;
	UniformGenerator generator;
	Board board;
	uniform_start(&generator, options->seed, options->size_spec.size, options->knights);
	for (uint64_t i = 0; i < options->count; i++) {
		uniform_next(&generator, &board);
		write_result(options, out, (Result){.board = &board});
	}
}

static void write_adversarial_boards(Buffer *out, const void *subject)
{
	const Options *const options = subject;
	const SizeSpec size_spec = options->size_spec;
	AdversarialGenerator *const generator = must_have(
		adversarial_new(options->seed, size_spec.sizing != SIZED_BY_TASK, options->kernel));
	Board board;
	for (uint64_t i = 0; i < options->count; i++) {
		adversarial_next(generator, size_spec.size, &board);
		write_result(options, out, (Result){.board = &board});
		buffer_flush(out); // These boards come slowly, so a reader gets each at once.
	}
	adversarial_free(generator);
}

void generate(const Options *options)
{
	output_print(options->is_adversarial ? write_adversarial_boards : write_uniform_boards,
	             options);
}
