// The loop that both scanners share. Each defines TARGET and this function, and then includes this
// file:
//
//   size_t scan_squares(const char *line, CellSet *cells)
//
// It measures the run of squares that starts a line, in bytes, and gathers their cells. The run
// may end with half a square, and may be cut off at LONGEST_SQUARE_RUN.

TARGET static inline bool is_separator(char byte)
{
	return byte == ' ' || byte == ',' || byte == '\t' || byte == ';';
}

// Takes the knights that follow the king's square, if one and the same separator is before each,
// and returns their end. If a square is repeated it returns `start`. The caller then finds squares
// where the line should end, and leaves the line to the parser.
TARGET static inline const char *scan_separated(const char *start, PackedBoard *board)
{
	const char *at = start;
	CellSet knights = 0;
	for (const char separator = *start; *at == separator; at += 3) {
		const unsigned col = letter_index(at[1]), row = (unsigned char)at[2] - (unsigned)'1';
		if ((col | row) >= 8)
			break;
		knights |= set_of(8 * col + row);
	}
	board->knights = knights & ~set_of(board->king);
	return LIKELY(at == start + 3 * (size_t)set_count(board->knights)) ? at : start;
}

// Takes a blank and one to three digits, or returns NULL. To avoid a branch on the number of
// digits, each further one adds 9 times the count so far and its own value, times 1 or 0.
TARGET static inline const char *scan_count(const char *at, int32_t *count)
{
	if ((*at != '\t' && *at != ' ') || !is_digit(at[1]))
		return NULL;
	const int two = is_digit(at[2]), three = two & is_digit(at[3]);
	*count = at[1] - '0';
	*count += two * (9 * *count + at[2] - '0');
	*count += three * (9 * *count + at[3] - '0');
	return at + 2 + two + three;
}

// Takes what follows the run of squares of the batch's next line. Like scan_line, it returns the
// start of the line after, or NULL if this one is not ordinary.
TARGET static inline const char *scan_rest(Span text, bool is_claim, Batch *batch, size_t place)
{
	Span *const squares = &batch->lines[place];
	if (span_length(*squares) == 2 && is_separator(*text.start))
		squares->end = scan_separated(text.start, &batch->boards[place]);
	const char *at = squares->end;
	if (is_claim)
		at = scan_count(at, &batch->claimed_moves[place]);
	while (at && is_separator(*at))
		at++;
	return at && is_line_end(*at) ? after_line_end(at, text.end) : NULL;
}

TARGET static inline const char *scan_line(Span text, bool is_claim, Batch *batch, size_t place)
{
	if (UNLIKELY(*text.start == '8')) {
		if (memcmp(text.start, "8x8:", 4) != 0)
			return NULL;
		text.start += 4;
	}
	CellSet cells;
	const size_t length = scan_squares(text.start, &cells), king = cell_at(text.start);
	const CellSet knights = cells & ~set_of(king);
	// The lengths differ if the run is empty, repeats a square, or ends with half of one.
	if (length != 2 * (size_t)set_count(knights) + 2)
		return NULL;
	const char *const end = text.start + length;
	batch->boards[place] = (PackedBoard){knights, king};
	batch->lines[place] = (Span){text.start, end};
	if (LIKELY(*end == '\n' && !is_claim))
		return end + 1;
	return scan_rest((Span){end, text.end}, is_claim, batch, place);
}

TARGET static inline void scan_lines(Span *lines, bool are_claims, Batch *batch)
{
	Span rest = *lines;
	size_t count = 0;
	for (; count < BATCH_SIZE && rest.start < rest.end; count++) {
		const char *const next = scan_line(rest, are_claims, batch, count);
		if (!next)
			break;
		rest.start = next;
	}
	batch->count = (int)count;
	batch->end = rest.start;
	*lines = rest;
}

// Fills a batch. The compiler makes one loop for claims and one for boards, so neither tests which.
TARGET FLATTEN static void scan_batch(Span *lines, bool are_claims, Batch *batch)
{
	if (are_claims)
		scan_lines(lines, true, batch);
	else
		scan_lines(lines, false, batch);
}
