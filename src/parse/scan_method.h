// The loop of both scanners. Each defines TARGET and this, then includes this file:
//
//   size_t scan_squares(const char *line, CellSet *cells)
//
// It measures the run of squares that starts a line, in bytes, and gathers their cells. The run
// may end with half a square, and may be cut off at LONGEST_SQUARE_RUN.

// Each of these returns the end of an ordinary line, or NULL.

TARGET static inline const char *scan_separated(const char *line, CellSet *cells)
{
	const char separator = line[2];
	if (separator != ' ' && separator != ',' && separator != '\t' && separator != ';')
		return NULL;
	*cells = 0;
	for (const char *at = line; is_cell(at) && !(*cells & set_of(cell_at(at))); at += 3) {
		*cells |= set_of(cell_at(at));
		if (at[2] != separator)
			return is_line_end(at[2]) ? at + 2 : NULL;
	}
	return NULL;
}

TARGET static inline const char *scan_line(const char *line, CellSet *cells)
{
	const size_t length = scan_squares(line, cells);
	// A repeated square, or half of one, leaves the set too small for the run.
	if (length == 0 || length != 2 * (size_t)set_count(*cells))
		return NULL;
	return is_line_end(line[length]) ? line + length : scan_separated(line, cells);
}

TARGET static inline void scan_batch(Span *lines, Batch *batch)
{
	Span rest = *lines;
	int count = 0;
	for (; count < BATCH_SIZE && rest.start < rest.end; count++) {
		CellSet cells;
		const Span line = {rest.start, scan_line(rest.start, &cells)};
		if (!line.end)
			break;
		const size_t king = cell_at(line.start);
		batch->boards[count] = (PackedBoard){cells ^ set_of(king), king};
		batch->lines[count] = line;
		rest.start = after_line_end(line.end, rest.end);
	}
	batch->count = count;
	*lines = rest;
}
