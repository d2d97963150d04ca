#!/bin/sh
# Grades a class: runs each source in class/ on the inputs tests/*.in, and prints a line for each.
# The compiler's messages and the tester's report go to logs/. See EXAMPLES in camelot-test(1).
#
# This is an example to copy and change. It is for the USACO form of the task. For the 8x8 task,
# leave out each --usaco. It is no sandbox: the programs run with your rights.

limit=2 # seconds for one run

# Stops unless each input holds exactly one possible board. Otherwise a failure's place among the
# boards would not tell its file.
check_tests() {
	for test in tests/*.in; do
		case $(camelot --usaco "$test") in
		'' | *[!0-9]*)
			echo "$test must hold one possible board" >&2
			exit 1
			;;
		esac
	done
}

# These options let old-style C through, which Clang and GCC 14 and later would refuse.
compile_old_c() {
	echo "That failed, so it is compiled again, allowing older C${1:+, with $*}."
	cc -O2 "$@" -Wno-implicit -Wno-incompatible-pointer-types -Wno-int-conversion \
		-Wno-return-mismatch -Wno-return-type -o sol "$file" -lm
}

# The plain attempt comes first, since its warnings may explain a wrong answer. The second is for C
# that C23 forbids, such as a bool of its own, or that uses inline as it was before C99. The third is
# for old-style C that also uses C23, or the extern inline of C99. The last is for C that has such
# an extern inline, but that C23 forbids.
compile_c() {
	cc -O2 -o sol "$file" -lm ||
		compile_old_c -std=gnu17 -fgnu89-inline ||
		compile_old_c ||
		compile_old_c -std=gnu17
}

# Writes a stand-in for GCC's <bits/stdc++.h>, which Apple's library lacks.
write_contest_header() {
	mkdir -p include/bits
	printf '#include <%s>\n' algorithm array bitset cassert cctype cfloat chrono cinttypes climits \
		cmath complex cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional \
		iomanip iostream iterator limits list map memory numeric optional queue random set sstream \
		stack string string_view tuple unordered_map unordered_set utility valarray vector \
		>include/bits/stdc++.h
}

# With -idirafter, a compiler's own header wins over the stand-in. The plain attempt comes first,
# since C++17 breaks some older code. The second is for a compiler that defaults to C++98 or C++14,
# as Apple's may. It allows register and random_shuffle, which C++17 drops but GCC still takes.
compile_cpp() {
	write_contest_header
	c++ -O2 -idirafter include -o sol "$file" && return
	echo "That failed, so it is compiled again, as C++17."
	c++ -O2 -idirafter include -std=gnu++17 -Wno-register \
		-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -o sol "$file"
}

# The messages must be in English, since build_java reads one.
compile_java() {
	javac -J-Duser.language=en -encoding UTF-8 -d . ./*.java
}

# Writes a line for each method that Java can start: the name of its class, and then its signature.
list_java_mains() {
	find . -name '*.class' -exec javap {} + | awk '
		/^[^ ]/ && sub(/^([a-z-]+ )*(class|interface) /, "") { sub(/[< ].*/, ""); class = $0 }
		/ void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ { print class, $0 }'
}

# Sets `main` to the public class if that has a main, as a judge does. Otherwise it takes the one
# class with a static main(String[]), or else the one with any main, which Java 25 allows. It fails
# if several could be meant, since the wrong one would get a score that looks like any other.
choose_java_main() {
	mains=$(list_java_mains)
	for pattern in "^([^ ]*[.])?$public " ' static .*main[(]java' .; do
		main=$(echo "$mains" | grep -E "$pattern" | cut -d ' ' -f 1 | sort -u | paste -sd ' ' -)
		[ -z "$main" ] || break
	done
	case $main in
	'') echo "Not run: no class has a main" && false ;;
	*' '*) echo "Not run: several classes could be main: $main" && false ;;
	esac
}

# Bytes that are not UTF-8 are dropped, so a comment may be in any code page, but a character literal
# may not. Java needs a UTF-8 locale for a class with an accent in its name. A public class must be
# in a file of its own name, which this learns from javac's complaint.
build_java() {
	export LC_ALL=C.UTF-8
	iconv -c -f UTF-8 -t UTF-8 "$file" >utf-8
	mv utf-8 "$file"
	public=$(compile_java 2>&1 | sed -n 's/.* named \(.*\)\.java$/\1/p' | head -n 1)
	[ -z "$public" ] || mv "$file" "$public.java"
	compile_java && choose_java_main
}

# Gives the boards to a command. The report is kept in the file json, and is also written out.
run_tests() {
	echo "$boards" | camelot-test --usaco --limit="$limit" --all --boards=- --json "$@" | tee json
}

# Builds and tests $source in the directory $work. The copy's name hides no module of Python's, and
# can name the class that Java 25 makes for a source without one. A file with any other suffix is
# run as it is.
grade() (
	file=the_program.$(echo "${source##*[./]}" | tr '[:upper:]' '[:lower:]')
	cp "$source" "$work/$file" && cd "$work" || exit
	case $file in
	*.c) compile_c && run_tests ./sol ;;
	*.cc | *.cpp | *.cxx) compile_cpp && run_tests ./sol ;;
	*.pas | *.pp) fpc -O2 -osol "$file" && run_tests ./sol ;;
	*.dpr) fpc -Mdelphi -O2 -osol "$file" && run_tests ./sol ;;
	*.py) run_tests python3 "$file" ;;
	*.java) build_java && run_tests java -cp . "$main" ;;
	*) run_tests "./$file" ;;
	esac
)

# Writes the names of the inputs that failed, each after a space. The JSON ends with their places.
list_failures() {
	places=$(sed 's/.*"failed"://; s/[^0-9]/ /g' "$work/json")
	for place in $places; do
		printf ' %s' "$(printf '%s\n' tests/*.in | sed -n "${place}p")"
	done
}

# Whether the slowest run reached the limit. The JSON's status would tell of only one failure.
has_timed_out() {
	seconds=$(sed -En 's/.*"passed":[0-9]+,"seconds":([0-9]+\.[0-9]+).*/\1/p' "$work/json")
	awk "BEGIN { exit !(${seconds:-0} >= $limit) }"
}

# Writes how $source did. One that passes no test may not even have started, so it gets no score.
tell_result() {
	score=$(sed -E 's/.*:([0-9]+),"passed":([0-9]+).*/\2 of \1/' "$work/json")
	failed=$(list_failures)
	case $score in
	'' | 0*) result='no test' note=": see $log" ;;
	*) result=$score${failed:+; failed:$failed} note= ;;
	esac
	if grep -q '^camelot-test: USACO' "$log"; then
		note="; USACO may refuse it: see $log"
	elif [ -n "$failed" ] && has_timed_out; then
		note="; timed out: see $log"
	fi
	echo "$source passed $result$note"
}

# If either program is not on PATH, this stops at the shell's message.
camelot --version >/dev/null && camelot-test --version >/dev/null || exit
check_tests
boards=$(camelot --usaco --print=line tests/*.in)
mkdir -p logs
for source in class/*; do
	log=logs/${source#*/}.log
	true >"$log" || exit # Without a log, the source would get a zero and never run.
	work=$(mktemp -d) || exit
	true >"$work/json" # It stays empty if the source does not build.
	grade </dev/null >"$log" 2>&1 # With no terminal to read, no command asks a question.
	tell_result
	rm -rf "$work"
done
