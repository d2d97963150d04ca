// camelot: the fewest moves that gather a king and knights on one square. See camelot(1).
#include "camelot/pipeline.h"
#include "cli/atomic_file.h"
#include "generate/adversarial.h"
#include "generate/uniform.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

const char program_name[] = "camelot";

// Passes open files, one after another, through the workers to one output.
typedef struct {
	const Options *options;
	const Output *output;
	Stream *stream;        // NULL if memory was short
	const char *file_name; // of the file that is being read
	Outcome outcome;       // of all workers, once the filter is closed
	bool has_trouble;      // A file could not be opened or read.
} Filter;

static void *pipeline_new(void *context, Worker *worker, Buffer *out)
{
	const Filter *const filter = context;
	Pipeline *const pipeline = malloc(sizeof *pipeline);
	if (!pipeline)
		return NULL;
	*pipeline = (Pipeline){
		.options = filter->options,
		.file_name = &filter->file_name,
		.worker = worker,
		.out = out,
		.solver = solver_new(filter->options->kernel),
	};
	if (!pipeline->solver) {
		free(pipeline);
		return NULL;
	}
	return pipeline;
}

static void pipeline_free(void *context, void *state)
{
	Filter *const filter = context;
	Pipeline *const pipeline = state;
	filter->outcome.has_boards |= pipeline->outcome.has_boards;
	filter->outcome.has_failures |= pipeline->outcome.has_failures;
	solver_free(pipeline->solver);
	free(pipeline);
}

// Starts a filter. The workers point to it, so it must not be moved until it is closed.
static void filter_open(Filter *filter, const Options *options, Output *output)
{
	const Job job = {.state_new = pipeline_new,
	                 .state_free = pipeline_free,
	                 .context = filter,
	                 .work = options->input->read_block,
	                 .threads = options->threads,
	                 .growth = options->format->growth + options->action->growth};
	*filter = (Filter){
		.options = options, .output = output, .stream = stream_new(job, output_sink(output))};
}

static void filter_file(Filter *filter, int fd, const char *name)
{
	filter->file_name = name;
	const char *const clash = output_clash(filter->output, fd);
	if (clash) {
		diag("%s: the input is the same file as %s", name, clash);
		filter->has_trouble = true;
		return;
	}
	int error = ENOMEM;
	if (filter->stream)
		error = stream_run(filter->stream, fd);
	if (error) {
		diag("cannot read %s: %s", name, strerror(error));
		filter->has_trouble = true;
	}
}

// Returns the status of all its files together.
static Status filter_close(Filter *filter)
{
	if (filter->stream)
		stream_free(filter->stream);
	if (filter->has_trouble)
		return STATUS_TROUBLE;
	return filter->outcome.has_failures ? STATUS_INVALID : STATUS_OK;
}

// Says why a file cannot be opened, with advice if its name is really a board.
static void refuse_operand(const char *path, const Options *options)
{
	const char *const cause = strerror(errno);
	BoardBuilder builder;
	ParseError error;
	Cursor cursor = cursor_open(span_of(path), &error);
	if (line_parse(&builder, options->size_spec, &cursor, false) == PARSED_BOARD)
		diag("cannot open %s: %s (to solve a board, pipe it in: echo '%s' | %s)", path, cause, path,
		     options->name);
	else
		diag("cannot open %s: %s", path, cause);
}

static void filter_operand(Filter *filter, const char *path)
{
	if (strcmp(path, "-") == 0) {
		filter_file(filter, STDIN_FILENO, "<stdin>");
		return;
	}
	const int fd = open(path, O_RDONLY);
	if (fd < 0) {
		refuse_operand(path, filter->options);
		filter->has_trouble = true;
		return;
	}
	filter_file(filter, fd, path);
	close(fd);
}

static Status filter_operands(const Options *options)
{
	const bool takes_claims = options->action->takes_claims;
	Output output = output_standard();
	Filter filter;
	filter_open(&filter, options, &output);
	if (!options->operands[0]) {
		if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
			diag("type %s; Ctrl-D ends",
			     takes_claims ? "a board and its answer on each line, like D4A3A8H1H8 10"
			                  : options->input->what_to_type);
		filter_operand(&filter, "-");
	}
	for (char *const *path = options->operands; *path; path++)
		filter_operand(&filter, *path);
	const Status status = filter_close(&filter);
	output_close(&output);

	if (status == STATUS_OK && takes_claims && !filter.outcome.has_boards) {
		diag("the input holds no claim to check");
		return STATUS_INVALID;
	}
	return status;
}

// Runs as a judge expects, from CAMELOT.IN to CAMELOT.OUT. The output's name has the same letter
// case as the input that exists. USACO spells them in lower case.
static Status filter_task_files(const Options *options)
{
	const bool has_upper = access("CAMELOT.IN", F_OK) == 0,
			   has_lower = access("camelot.in", F_OK) == 0;
	const bool is_lower = has_upper == has_lower ? options->input == &input_usaco : has_lower;
	const char *const in = is_lower ? "camelot.in" : "CAMELOT.IN";
	const char *const out = is_lower ? "camelot.out" : "CAMELOT.OUT";
	const int fd = open(in, O_RDONLY);
	if (fd < 0)
		DIE("cannot open %s: %s; %s is left as it was", in, strerror(errno), out);
	Output output;
	if (!atomic_file_choose(&output, out))
		return STATUS_TROUBLE;
	if (!atomic_file_open(&output))
		output_fail(&output);
	Filter filter;
	filter_open(&filter, options, &output);
	filter_file(&filter, fd, in);
	const Status status = filter_close(&filter);
	close(fd);

	if (status != STATUS_OK) {
		diag("%s is left as it was", out);
		return status;
	}
	if (!filter.outcome.has_boards) {
		diag("%s holds no board; %s is left as it was", in, out);
		return STATUS_INVALID;
	}
	return atomic_file_commit(&output) ? STATUS_OK : STATUS_TROUBLE;
}

// These two write random boards, for output_print. That is the one mode that reads nothing.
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
	AdversarialGenerator generator = {.random = {options->seed},
	                                  .solver = must_have(solver_new(options->kernel)),
	                                  .king_may_share = options->size_spec.sizing != SIZED_BY_TASK};
	Board board;
	for (uint64_t i = 0; i < options->count; i++) {
		adversarial_next(&generator, options->size_spec.size, &board);
		write_result(options, out, (Result){.board = &board});
		buffer_flush(out); // These boards come slowly, so a reader gets each at once.
	}
	solver_free(generator.solver);
}

int main(int argc, char **argv)
{
	const Options options = options_parse(argc, argv);
	if (options.generates) {
		output_print(options.is_adversarial ? write_adversarial_boards : write_uniform_boards,
		             &options);
		return STATUS_OK;
	}
	if (options.uses_task_files)
		return (int)filter_task_files(&options);
	return (int)filter_operands(&options);
}
