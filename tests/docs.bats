# The examples in the README and the manual run as written, and all lists of options agree.
load helpers

# Stand-ins for a user's programs: the classic solver that picks the king up within two steps.
provide_solvers() {
	printf '#!/bin/sh\nreference 2 | cut -f2\n' >their-solver
	printf '#!/bin/sh\ncamelot -up line camelot.in | ./their-solver >camelot.out\n' >usaco-solver
	chmod +x their-solver usaco-solver
}

# Runs the lines that start with "$ " or "> ", and expects the others. Empty lines do not count.
replays() {
	local transcript=$BATS_TEST_TMPDIR/transcript
	cat >"$transcript"
	grep -q '^\$ ' "$transcript"
	provide_solvers
	exits 0 env HOME="$PWD" bash -ec "exec 2>&1; $(sed -n 's/^[$>] //p' "$transcript")"
	diff <(grep -v '^[$>] ' "$transcript" | grep .) <(grep . "$OUT")
}

example_titles() {
	sed -n '/^\.Sh EXAMPLES/,/^\.Sh DIAG/s/^\.Ss //p' "$ROOT/man/camelot.1"
}

example() {
	awk -v title=".Ss $1" '
		/^\.S[hs] / { is_wanted = $0 == title }
		/^\.Ed/ { is_literal = 0 }
		is_wanted && is_literal
		/^\.Bd / { is_literal = 1 }' "$ROOT/man/camelot.1" | sed 's/\\-/-/g; s/\\e/\\/g'
}

@test "the README's examples" {
	# The one invalid board is there on purpose.
	awk '/^```/ { is_transcript = /console/; next } is_transcript' "$ROOT/README.md" |
		sed '/D4A3D4/s/$/ || true/' | replays
}

@test "the manual's examples that need only the shell" {
	example_titles | grep -Ev 'progress|machines' >titles
	same "$(lines_in titles)" 7
	while IFS= read -r title; do
		mkdir "$title"
		(cd "$title" && example "$title" | replays)
	done <titles
}

@test "the manual's example of pv" {
	need pv
	example 'Show progress' | replays
}

@test "the manual's example of parallel" {
	need parallel
	echo : >hosts.txt
	example 'Use several processes or machines' | replays
	same "$(lines_in there.txt)" 500000
}

# lists_options FILE SED-SCRIPT: the script finds what --help has, as "LETTER NAME" with "=" for a value.
lists_options() {
	camelot --help | sed -nE 's/^  -(.), --([a-z]+=?).*/\1 \2/p' | sort >expected
	same "$(lines_in expected)" 15
	sed -nE "$2" "$ROOT/$1" | sort | diff expected -
}

@test "the manual has the options of --help" {
	lists_options man/camelot.1 's/ Ns = /= /; s/^\.It Fl (.) .*, Fl \\-([a-z]+=?).*/\1 \2/p'
}

@test "the completions have the options of --help" {
	lists_options completions/_camelot 's/.*\{-(.)\+?,--([a-z]+=?)\}.*/\1 \2/p'
	lists_options completions/camelot.fish 's/ -x /= /; s/.* -s (.) -l ([a-z]+=?).*/\1 \2/p'
	grep -Eo -e '-[A-Za-z] --[a-z]+=?' "$ROOT/completions/camelot.bash" | tr -d - | sort | diff expected -
}

@test "the README's headline figures are the manual's" {
	grep -Eo '[0-9.]+ (million|times)' "$ROOT/README.md" >figures
	while IFS= read -r figure; do grep -F "$figure" "$ROOT/man/camelot.7"; done <figures
}
