#include "camelot/filter.h"

#include <errno.h>

void filter_open(Filter *filter, const Options *options, Output *output)
{
	*filter = (Filter){.docket.options = options, .output = output};
	filter->stream = stream_new(clerk_job(&filter->docket), output_sink(output));
}

void filter_note_trouble(Filter *filter)
{
	filter->docket.outcome.status = STATUS_TROUBLE;
}

void filter_file(Filter *filter, int fd, const char *name)
{
	const char *const clash = output_clash(filter->output, fd);
	if (clash) {
		diag("%s: the input is the same file as %s", name, clash);
		filter_note_trouble(filter);
		return;
	}
	filter->docket.file_name = name;
	const int error = filter->stream ? stream_run(filter->stream, fd) : ENOMEM;
	if (error) {
		diag("cannot read %s: %s", name, strerror(error));
		filter_note_trouble(filter);
	}
}

Outcome filter_close(Filter *filter)
{
	if (filter->stream)
		stream_free(filter->stream);
	return filter->docket.outcome;
}
