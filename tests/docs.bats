# The examples in the README and the manual run as written, and all lists of options agree.
load helpers

# A stand-in for a user's program: the classic solver that picks the king up within two steps.
provide_solver() {
	printf '#!/bin/sh\nreference radius 2 | cut -f2\n' >their-solver
	chmod +x their-solver
}

# Runs the lines that start with "$ " or "> ", and expects the others. Empty lines do not count.
replays() {
	local transcript=$BATS_TEST_TMPDIR/transcript
	cat >"$transcript"
	grep -q '^\$ ' "$transcript"
	provide_solver
	exits 0 env HOME="$PWD" bash -ec "exec 2>&1; $(sed -n 's/^[$>] //p' "$transcript")"
	diff <(grep -v '^[$>] ' "$transcript" | grep .) <(grep . "$OUT")
}

example_titles() {
	sed -n '/^\.Sh EXAMPLES/,/^\.Sh DIAG/s/^\.Ss //p' "$ROOT/man/camelot.1"
}

example() {
	awk -v title="$1" '
		/^\.S[hs] / { is_wanted = substr($0, 5) == title }
		/^\.Ed/ { is_literal = 0 }
		is_wanted && is_literal
		/^\.Bd / { is_literal = 1 }' "$ROOT/man/${2:-camelot}.1" |
		sed "s/\\\\(aq/'/g"'; s/\\(ha/^/g; s/\\(ti/~/g; s/\\(ga/`/g; s/\\-/-/g; s/\\e/\\/g'
}

@test "no example in the manual has a bare character that groff prints as another" {
	awk '/^\.Ed/ { is_literal = 0 }
		is_literal || /^\.(It )?(Dl|Li|Pa|Ql) /
		/^\.Bd -literal/ { is_literal = 1 }' "$ROOT"/man/*.[17] >examples
	grep -c 'sh grade.sh' examples
	same "$(sed 's/\\-//g; s/\\(->//g' examples | grep -E "['^~\`-]")" ''
}

@test "no command that is offered for pasting has a comment, which zsh would take for arguments" {
	grep -hE '^(    [a-z.]|[$>] |\.Dl )' "$ROOT/README.md" "$ROOT"/man/*.[17] >commands
	grep -c 'make test' commands
	same "$(grep ' #' commands)" ''
}

@test "the examples in --help can be pasted whole" {
	camelot --help | grep '^  [a-z]' >commands
	same "$(lines_in commands)" 2
	exits 0 sh -e commands
	same "$(sed 1q "$OUT")" 10
}

@test "the README names each page by a path, since Apple's man has no -l" {
	# shellcheck disable=SC2016 # the backquotes are the table's
	sed -n 's/^| `man \([^`]*\)`.*/\1/p' "$ROOT/README.md" | sort | diff - <(cd "$ROOT" && ls ./man/*.[17])
}

@test "the README's examples" {
	# The one invalid board and the wrong solver are there on purpose.
	awk '/^```/ { is_transcript = /console/; next } is_transcript' "$ROOT/README.md" |
		sed -E '/D4A3D4|^[$].*their-solver/s/$/ || true/' | replays
}

@test "the manual's examples that need only the shell" {
	example_titles | grep -Ev 'large files|worksheet' >titles
	same "$(lines_in titles)" 6
	while IFS= read -r title; do
		mkdir "$title"
		(cd "$title" && example "$title" | replays)
	done <titles
}

@test "the recipe for a test set writes what the judge would, on narrow boards too" {
	echo "the judge's" | tee 1.in >1.out
	example 'Build a set of test files' | replays
	same "$(sort -u 1.in 1.out)" "the judge's"
	for file in extra-*.in; do
		camelot-test -u -b "$file" sh -c "cmp camelot.in $file && camelot -u" >/dev/null
	done
	for size in '30 1' '30 2' '3 26' '30 26'; do grep -qx "$size" ./*.in; done
	for name in extra-{21..32}; do
		[ "$(lines_in "$name.in")" -gt 2 ]
		reference bare usaco <"$name.in" | cmp - "$name.out"
	done
}

@test "that recipe makes a set for the IOI's task too, when it is changed as the manual says" {
	example 'Build a set of test files' |
		sed '/for size/,/^>   done/d; s/ -s 26x30//; s/-p judge/-p line/; s/32/20/g' | replays
	validates IOI good "$(<extra-1.in)\n" "$(<extra-20.in)\n"
	for name in extra-{1..20}; do reference bare <"$name.in" | cmp - "$name.out"; done
}

@test "the tester's manual goes from a failure to a fix" {
	solver() { printf '#!/bin/sh\nexec reference bare usaco %s\n' "$2" >"$1" && chmod +x "$1"; }
	solver a.out 'radius 2' && solver fixed ''
	example DESCRIPTION camelot-test | replays
}

# validates TASK VERDICT INPUT...: by the function that the manual gives for that task.
validates() {
	local recipe input
	recipe=$(example "Validate an input for the $1 task" | sed -n '/() {/,/^> }/s/^[$>] //p')
	for input in "${@:3}"; do
		printf %b "$input" >file
		same "$input $(sh -c "$recipe; ${recipe%%(*} file && echo good || echo bad")" "$input $2"
	done
}

@test "the manual's validator enforces the IOI task's limits" {
	validates IOI good 'A1\n' 'D4A3A8H1H8\n' "$(camelot -g 1 -k 63)\n"
	validates IOI bad '' '\n' 'A1' 'A1\nB2\n' 'A1\n\n' '26x99:Z99A1\n' '3x3:A1B2C3\n' '8x8:A1A1\n' \
		'A1A1\n' 'A9\n' 'A1\r\n' 'A1 B2\n' '# A1\n'
}

@test "the manual's validator enforces USACO's limits" {
	validates USACO good '1 1\nA 1\n' '8 8\nD 4\nD 4\n' '8 8\nD 4\nA 3 A 8\nH 1 H 8\n' \
		"$(camelot -g 1 -k 779 -s 26x30 -p judge)\n"
	validates USACO bad '' '\n' '8 8\n' '8 8\nA 1' '8 8\nA 1\n8 8\nA 1\n' '31 26\nA 1\n' '30 27\nA 1\n' \
		'99 26\nZ 99\nA 1\n' '3 3\nA 1\nB 2\nC 3\n' '8 8\nA 1\nB 2\nB 2\n' '8 8\r\nA 1\r\n' 'A1B2\n' \
		'8 8\nD 4\nA 3\nA 8\n' '8 8 A 1\n' '8 8\nA 1 B 2\n' '8 8\nA 1\nB\n2\n' '8 8\nA 1\nB 2  C 3\n' '8 8\nA 1\nB 2 \n' '8 8\nA 1\n\nB 2\n'
}

@test "the manual's examples for large files" {
	need pv
	need parallel
	echo : >hosts.txt
	camelot -g 200000 -k 2 -r 1 >boards.txt
	example 'Work with large files' | replays
	reference <boards.txt | cut -f2 >expected
	cmp answers.txt expected
	cmp shared.txt expected
	cut -f2 hardest.txt | cmp - <(sort -nr expected | sed -n 1,10p)
}

# lists_options PROGRAM FILE SED-SCRIPT: the script finds what --help has, as "LETTER NAME" with "=" for a value.
lists_options() {
	"$1" --help | sed -nE 's/^  -(.), --([a-z]+=?).*/\1 \2/p' | sort >expected
	grep -x 's size=' expected
	sed -nE "$3" "$ROOT/$2" | sort | diff expected -
}

@test "the manual has the options of --help" {
	for name in camelot camelot-test; do
		lists_options $name man/$name.1 's/ Ns = /= /; s/^\.It Fl (.) .*, Fl \\-([a-z]+=?).*/\1 \2/p'
	done
}

@test "the completions have the options of --help" {
	for name in camelot camelot-test; do
		lists_options $name completions/_$name 's/.*\{-(.)\+?,--([a-z]+=?)\}.*/\1 \2/p'
		lists_options $name completions/$name.fish 's/ -(x|rF) /= /; s/.* -s (.) -l ([a-z]+=?).*/\1 \2/p'
		grep -Eo -e '-[A-Za-z] --[a-z]+=?' "$ROOT/completions/$name.bash" | tr -d - | sort | diff expected -
	done
}

@test "the README's headline figure is that of the manual's first row" {
	rate=$(awk '/^8x8, 0\\-63 knights / { print $4; exit }' "$ROOT/man/camelot.7")
	paste -sd ' ' "$ROOT/README.md" | grep -F "solves $rate million 8x8 boards of 0 to 63 knights a second"
}

@test "a directory includes only from those below it in the README's table" {
	below=' '
	# shellcheck disable=SC2016 # the backquotes are the table's
	upwards=$(sed -n 's/^| `src\/\([a-z]*\)` .*/\1/p' "$ROOT/README.md" | sed '1!G; h; $!d')
	for directory in $upwards; do
		below+="$directory "
		while read -r used; do
			matches "$directory may use:$below" "* may use:* $used *"
		done < <(grep -rho '^#include "[a-z]*' "$ROOT/src/$directory" | cut -d '"' -f2 | sort -u)
	done
	same "$(wc -w <<<"$below" | tr -d ' ')" "$(find "$ROOT/src"/* -prune -type d | lines_in -)"
	run ! grep -r '#include "format/' "$ROOT/src/parse"
	run ! grep -r '#include "parse/' "$ROOT/src/format"
}

@test "the manual's example of a worksheet and a slide" {
	need rsvg-convert
	need pdfinfo
	example 'Make a worksheet and slides' | replays
	head -c 4 question.png | grep -q PNG
	same "$(pdfinfo answers.pdf | awk '/^Pages:/ { print $2 }')" 6
}
