// misread LOOP: reads a board with one of the loops that beginners write, and writes the pieces
// that it got in the USACO form, for the reference solver. A piece that is off the board lands on
// A1.
//
//   fgets        reads the IOI's line, and takes its line end for a piece
//   feof         tests for the end of the file before it reads, and so gets the last piece twice
//   late-feof    tests for it after it reads, and so drops a piece that has no line end after it
//   one-a-line   reads one piece from each line
//   first-line   reads only the first line of knights
//   no-skip      takes any character for a letter, even white space
//   small-buffer reads only 40 bytes after the size
//
// NOLINTBEGIN(cert-err34-c): beginners use scanf.
#include <stdio.h>
#include <string.h>

static int rows = 8, cols = 8;

static void add(int letter, int row)
{
	if (letter < 'A' || letter >= 'A' + cols || row < 1 || row > rows)
		puts("A 1");
	else
		printf("%c %d\n", letter, row);
}

static void add_all_in(const char *text)
{
	char letter;
	for (int row, length; sscanf(text, " %c %d%n", &letter, &row, &length) == 2; text += length)
		add(letter, row);
}

static void read_with_fgets(void)
{
	char line[256] = "";
	if (fgets(line, sizeof line, stdin))
		for (int i = 0; line[i]; i += 2)
			add(line[i], line[i + 1] - '0');
}

static void read_with_feof(void)
{
	char letter = 0;
	int row = 0;
	while (!feof(stdin) && scanf(" %c %d", &letter, &row) != 0)
		add(letter, row);
}

static void read_with_late_feof(void)
{
	char letter;
	for (int row; scanf(" %c %d", &letter, &row) == 2 && !feof(stdin);)
		add(letter, row);
}

static void read_one_a_line(void)
{
	char line[256], letter;
	for (int row; fgets(line, sizeof line, stdin);)
		if (sscanf(line, " %c %d", &letter, &row) == 2)
			add(letter, row);
}

// The three lines are the rest of the size's, the king's, and one of knights.
static void read_first_line(void)
{
	char line[256];
	for (int i = 0; i < 3 && fgets(line, sizeof line, stdin); i++)
		add_all_in(line);
}

static void read_with_no_skip(void)
{
	char letter;
	for (int row = 0; scanf("%c %d", &letter, &row) != EOF;)
		add(letter, row);
}

static void read_into_small_buffer(void)
{
	char text[41] = "";
	if (fread(text, 1, sizeof text - 1, stdin) > 0)
		add_all_in(text);
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*read)(void);
	} loops[] = {
		{"fgets", read_with_fgets},
		{"feof", read_with_feof},
		{"late-feof", read_with_late_feof},
		{"one-a-line", read_one_a_line},
		{"first-line", read_first_line},
		{"no-skip", read_with_no_skip},
		{"small-buffer", read_into_small_buffer},
	};
	for (size_t i = 0; argc == 2 && i < sizeof loops / sizeof *loops; i++) {
		if (strcmp(argv[1], loops[i].name) != 0)
			continue;
		if (loops[i].read != read_with_fgets && scanf("%d %d", &rows, &cols) != 2)
			return 1;
		printf("%d %d\n", rows, cols);
		loops[i].read();
		return 0;
	}
	fputs("usage: misread LOOP\n", stderr);
	return 2;
}
// NOLINTEND(cert-err34-c)
