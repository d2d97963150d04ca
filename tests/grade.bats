# The example script that grades a class.
# shellcheck disable=SC2016 # the programs expand their own variables
load helpers
load tester

# Makes a class whose one test has the answer 10.
start_class() {
	mkdir class tests
	echo D4A3A8H1H8 | camelot -p judge >tests/1.in
	cp "$ROOT/man/grade.sh" .
}

# passed NAME...: the lines for programs that pass it, but not as USACO wants, as by printing the answer.
passed() {
	local name
	for name; do echo "class/$name passed 1 of 1; USACO may refuse it: see logs/$name.log"; done
}

@test "it grades a mixed class as the manual shows" {
	for tool in python3 c++ javac fpc; do need $tool; done
	start_class
	cp tests/1.in tests/10.in
	printf %s "$(echo A1D4F4G5 | camelot -p judge)" >tests/2.in
	printf '#include <stdlib.h>\nint main() { return system("reference bare usaco <camelot.in >camelot.out"); }\n' >class/a.cpp
	echo 'print(10)' >class/b.py
	echo 'does not compile' >class/c.cpp
	printf '%s\n' 'class Helper {}' 'public class camelot {' 'public static void main(String[] a) throws Exception {' \
		'new ProcessBuilder("reference", "bare", "usaco").inheritIO().start().waitFor(); } }' >class/d.java
	echo "begin writeln($(echo A1D4F4G5 | reference bare)) end." >class/e.pas
	exits 0 sh grade.sh
	sed -n '/^\$ sh grade.sh$/,/^\.Ed/p' "$ROOT/man/camelot-test.1" | sed '1d; $d' | diff - "$OUT"
	grep 'written to standard output' logs/d.java.log
	grep error logs/c.cpp.log
	rm class/*
	printf '%s\n' 'package usaco.training;' '  public final class Camelot {' '    public class Inner<T> {}' \
		'    public static void main(String[] a) { System.out.println(10); } }' 'class Last {}' >class/f.java
	printf '#include <stdio.h>\nint main(void) { puts("10"); }\n' >class/g.c
	exits 0 sh grade.sh
	printed 'class/f.java passed 2 of 3; failed: tests/2.in\nclass/g.c passed 2 of 3; failed: tests/2.in\n'
}

@test "a program that passes no test has a log that says why, and no other file is made" {
	need python3
	start_class
	echo 'print(10' >class/a.py
	echo 'not a program' >class/b.txt
	printf '#!/bin/sh\nexec camelot\n' >class/c.sh
	printf '#!/bin/sh\nsleep 3; exec camelot -u\n' >class/d.sh
	chmod +x class/*.sh
	exits 0 sh grade.sh
	{
		printf 'class/%s passed no test: see logs/%s.log\n' a.py{,} b.txt{,} c.sh{,}
		echo 'class/d.sh passed no test; timed out: see logs/d.sh.log'
	} | diff - "$OUT"
	grep SyntaxError logs/a.py.log
	grep 'cannot run' logs/b.txt.log
	grep '"kind":"form"' logs/c.sh.log
	grep '"status":"timeout"' logs/d.sh.log
	same "$(echo *)" 'class grade.sh logs tests'
	rm class/[abd].* && echo D4A3A8H1H8 >tests/1.in
	exits 0 sh -c "$(sed 's/ --usaco//' grade.sh)"
	printed 'class/c.sh passed 1 of 1\n'
}

@test "a timeout is told, even where the report is about a wrong answer" {
	start_class
	printf '1 1\nA 1\n' >tests/2.in
	echo A1B2 | camelot -p judge >tests/0.in
	program class/slow 'case $(camelot -u) in 0) sleep 9 ;; *) echo 10 ;; esac'
	exits 0 sh grade.sh
	printed 'class/slow passed 1 of 3; failed: tests/0.in tests/2.in; timed out: see logs/slow.log\n'
	grep '"status":"wrong"' logs/slow.log
}

@test "it stops at a source whose log cannot be written, and prints no line for it" {
	start_class
	for name in a b c; do program class/$name 'echo 10'; done
	mkdir -p logs/b.log
	run ! --separate-stderr sh grade.sh
	same "$output" "$(passed a)"
	# shellcheck disable=SC2154 # run sets it
	matches "$stderr" '*logs/b.log*'
	is_clean
}

@test "a read-only source raises no question at a terminal" {
	need javac
	start_class
	echo "public class A { $(java_main 10) }" >class/a.java
	program class/b 'echo 10'
	chmod a-w class/*
	# The real ones never ask root, so these stand in for them.
	mkdir bin
	for name in mv rm; do
		program bin/$name "[ ! -t 0 ] || set -- -i \"\$@\"; exec '$(command -v $name)' \"\$@\""
	done
	# These answers keep a question from waiting for ever.
	printf 'n\nn\nn\n' | PATH=$PWD/bin:$PATH launch terminal sh grade.sh >"$OUT"
	passed a.java b | diff - <(tr -d '\r' <"$OUT")
	run ! grep -F '?' logs/a.java.log
	is_clean
}

# strict_cc OPTION...: puts a cc on PATH that has these options by default.
strict_cc() {
	mkdir bin
	program bin/cc "exec '$(command -v cc)' $* \"\$@\""
	PATH=$PWD/bin:$PATH
}

# sorter KEYWORDS NUMBER: C that prints the number, and has a function that must be linked by its name.
sorter() {
	printf '%s\n' '#include <math.h>' '#include <stdio.h>' '#include <stdlib.h>' \
		"$1 int order(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }" \
		"int main(void) { int n[] = {$2, 0}; qsort(n, 2, sizeof *n, order); printf(\"%d\", n[1]); }"
}

@test "C may be old-fashioned, and may use the maths library" {
	start_class
	echo 'main() { puts("10"); exit(0); }' >class/a.c
	printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' 'int order(int *a, int *b) { return *a - *b; }' \
		'int main() { int n[] = {10, NULL}; qsort(n, 2, sizeof *n, order); printf("%d\n", n[1]); }' >class/b.c
	printf '%s\n' '#include <math.h>' '#include <stdio.h>' \
		'int main() { volatile double x = 1000; printf("%.0f\n", cbrt(x)); }' >class/c.c
	grep -v stdio class/c.c >class/d.c
	# This makes any compiler as strict about such code as GCC 14 is.
	strict_cc -Werror=implicit -Werror=incompatible-pointer-types -Werror=int-conversion
	exits 0 sh grade.sh
	passed a.c b.c c.c d.c | diff - "$OUT"
	same "$(grep -l 'compiled again' logs/* | paste -sd ' ' -)" 'logs/a.c.log logs/b.c.log logs/d.c.log'
}

@test "C may be older than C23, or need it, or mix the two, where that is the compiler's default" {
	start_class
	echo 'int f(); int main(void) { printf("%d", f(5)); } int f(int n) { return 2 * n; }' >class/a.c
	echo 'typedef int bool; int main(void) { bool n = 10; printf("%d", n); }' >class/b.c
	echo 'int main(void) { bool is_ten = true; printf("%d", 10 * is_ten); }' >class/c.c
	echo 'int main(void) { bool is_ten = true; printf("%d", 10 * is_ten); exit(0); }' >class/d.c
	{ echo 'typedef int bool;' && sorter 'extern inline' 10; } >class/e.c
	# Unless it is given a -std, this stands in for GCC 15: bool is built in, and f() takes no arguments.
	strict_cc '-Werror=implicit -include stdio.h' \
		'$(case $* in (*-std=*) ;; (*) echo -include stdbool.h -Werror=strict-prototypes ;; esac)'
	exits 0 sh grade.sh
	passed a.c b.c c.c d.c e.c | diff - "$OUT"
	same "$(grep -l 'compiled again' logs/* | paste -sd ' ' -)" 'logs/a.c.log logs/b.c.log logs/d.c.log logs/e.c.log'
}

@test "C may have an inline function that is not inlined, by the rules of before C99 or after" {
	start_class
	sorter inline 10 >class/a.c
	sorter 'extern inline' 10 >class/b.c
	sorter 'extern inline' 10 | grep -v stdio >class/c.c
	strict_cc -Werror=implicit
	exits 0 sh grade.sh
	passed a.c b.c c.c | diff - "$OUT"
	same "$(grep -c 'compiled again' logs/* | paste -sd ' ' -)" 'logs/a.c.log:1 logs/b.c.log:0 logs/c.c.log:2'
	grep 'allowing older C, with -std=gnu17 -fgnu89-inline\.$' logs/a.c.log
}

@test "C that builds only at the second attempt may use M_PI, which ISO C lacks" {
	start_class
	sorter inline '(int)M_PI + 7' >class/a.c
	exits 0 sh grade.sh
	passed a.c | diff - "$OUT"
}

@test "so may C that builds only at the fourth" {
	start_class
	{ echo 'typedef int bool;' && sorter 'extern inline' '(int)M_PI + 7'; } >class/a.c
	strict_cc '$(case $* in (*-std=*) ;; (*) echo -include stdbool.h ;; esac)' # as in C23
	exits 0 sh grade.sh
	passed a.c | diff - "$OUT"
	same "$(grep -c 'compiled again' logs/a.c.log)" 3
}

@test "C may have a bare return in a function that returns an int" {
	start_class
	printf '%s\n' '#include <stdio.h>' 'int tell(void) { puts("10"); return; }' 'int main(void) { tell(); }' >class/a.c
	strict_cc -Werror=return-type # This is the default of Clang.
	exits 0 sh grade.sh
	passed a.c | diff - "$OUT"
}

@test "the log names a C function that lacks its header, whether the compiler warns or refuses" {
	start_class
	printf '%s\n' '#include <stdio.h>' 'int main(void) { atof("1"); puts("10"); }' >class/a.c
	for option in -Wno-error=implicit -Werror=implicit; do
		(strict_cc $option && exits 0 sh grade.sh)
		passed a.c | diff - "$OUT"
		grep -E '(implicit|undeclared).* function .atof' logs/a.c.log
		rm -r bin
	done
}

# contest_cpp STATEMENTS: C++ as contests have it, in which the statements set n to the answer.
contest_cpp() {
	printf '%s\n' '#include <bits/stdc++.h>' 'using namespace std;' "int main() { int n; $1 cout << n; }"
}

@test "C++ may be written for a judge's GCC, where the compiler and the library are like Apple's" {
	echo '#include <vector>' | clang++ -stdlib=libc++ -fsyntax-only -xc++ - || skip "libc++ is not installed"
	start_class
	contest_cpp 'queue<int> q; q.push(10); memset(&n, 0, sizeof n); n = min(q.front(), INT_MAX);' >class/a.cpp
	contest_cpp 'vector<tuple<int, int>> v{{4, 6}}; auto [a, b] = v[0]; n = gcd(a, b) + 8;' >class/b.cpp
	contest_cpp 'auto_ptr<int> p(new int(10)); register int r = *p; random_shuffle(&n, &n); n = r;' >class/c.cpp
	contest_cpp 'vector<int> v{10}; register int r = 0; random_shuffle(&r, &r); n = size(v) * v[r];' >class/d.cpp
	mkdir bin
	for standard in gnu++98 gnu++14; do
		program bin/c++ "exec clang++ -stdlib=libc++ -std=$standard \"\$@\""
		PATH=$PWD/bin:$PATH exits 0 sh grade.sh
		passed a.cpp b.cpp c.cpp d.cpp | diff - "$OUT"
		same "$(grep -l 'compiled again' logs/* | paste -sd ' ' -)" 'logs/b.cpp.log logs/d.cpp.log'
	done
}

@test "a compiler's own bits/stdc++.h is used, however it is included" {
	need c++
	start_class
	mkdir -p own/bits
	printf '#include <iostream>\n#define TEN 10\n' >own/bits/stdc++.h
	contest_cpp 'n = TEN;' | tee class/a.cpp | sed '1s/[<>]/"/g' >class/b.cpp
	CPLUS_INCLUDE_PATH=$PWD/own exits 0 sh grade.sh
	passed a.cpp b.cpp | diff - "$OUT"
}

# java_main NUMBER: a method that prints it.
java_main() {
	echo "public static void main(String[] a) { System.out.println($1); }"
}

@test "Java runs its public class, or else its one static main, or else nothing" {
	need javac
	start_class
	for name in A FastReader Z a z; do echo "class $name { $(java_main 0) }"; done >helpers
	echo "final public class camelot { public static class In { $(java_main 0) } $(java_main 10) }" |
		cat helpers - >class/a.java
	for name in A B Y Z; do echo "class $name { void main() {} static void domain(String a) {} }"; done >class/b.java
	echo "/* public class Y */ class M { $(java_main 10) }" >>class/b.java
	sed 's/(0)/(10)/' helpers >class/c.java
	printf '// caf\351\npublic class D { %s }\n' "$(java_main 10)" >class/d.java
	exits 0 sh grade.sh
	{ passed a.java b.java && echo 'class/c.java passed no test: see logs/c.java.log' && passed d.java; } |
		diff - "$OUT"
	grep 'Not run: several classes could be main: A FastReader Z a z$' logs/c.java.log
}

@test "a public class without a main is passed over, and a class with only Java 25's main is chosen" {
	need javac
	start_class
	echo "public class Util {} class camelot { $(java_main 10) }" >class/a.java
	echo 'class Helper { void domain() {} } class Main<T> { void main() {} }' >class/b.java
	echo 'class A { static void main() {} } class B { void main(String... a) {} }' >class/c.java
	echo 'public class Util { int main() { return 0; } }' >class/d.java
	# An older Java cannot start such a main, so this one passes if it is asked for the right class.
	mkdir bin
	printf '#!/bin/sh\n[ "$3" = Main ] && echo 10 || exec "%s" "$@"\n' "$(command -v java)" >bin/java
	chmod +x bin/java
	PATH=$PWD/bin:$PATH exits 0 sh grade.sh
	{ passed a.java b.java && printf 'class/%s passed no test: see logs/%s.log\n' c.java{,} d.java{,}; } |
		diff - "$OUT"
	grep 'Not run: several classes could be main: A B$' logs/c.java.log
	grep 'Not run: no class has a main' logs/d.java.log
}

@test "Java is compiled under a name that a class may have, since Java 25 names one after its file" {
	start_class
	touch class/a.java
	mkdir bin
	printf '#!/bin/sh\nls\nfalse\n' >bin/javac && chmod +x bin/javac
	PATH=$PWD/bin:$PATH exits 0 sh grade.sh
	grep -Ex '[A-Za-z_]+\.java' logs/a.java.log
}

@test "Java may be saved as UTF-8, or have comments in Windows-1252" {
	need javac
	start_class
	echo "class Pièce {} public class Été { char king = '♔'; int déjà; $(java_main 10) }" >class/a.java
	printf 'class A { /* \223caf\351\224 */ // caf\351\n%s } // \351' "$(java_main 10)" >class/b.java
	exits 0 sh grade.sh
	passed a.java b.java | diff - "$OUT"
}

@test "Pascal may be named .pp, or .dpr for Delphi's dialect" {
	need fpc
	start_class
	echo 'begin writeln(10) end.' >class/a.pp
	echo 'program Project1; function f: Integer; begin Result := 10 end; begin writeln(f) end.' >class/b.dpr
	exits 0 sh grade.sh
	passed a.pp b.dpr | diff - "$OUT"
}

@test "each pass that USACO would refuse keeps its score, and points to the note in its log" {
	start_class
	program class/clean 'camelot -u camelot.in >camelot.out'
	program class/input 'camelot -u >camelot.out'
	program class/output 'camelot -u camelot.in'
	program class/space 'echo " 10" >camelot.out'
	exits 0 sh grade.sh
	{ echo 'class/clean passed 1 of 1' && passed input output space; } | diff - "$OUT"
	grep 'only in camelot.in' logs/input.log
	grep 'written to standard output' logs/output.log
	grep 'white space before' logs/space.log
}

@test "a suffix may be in capitals, and Python may open the task's files beside itself" {
	for tool in python3 c++ fpc; do need $tool; done
	start_class
	printf '#include <cstdio>\nint main() { std::puts("10"); }\n' | tee class/SOL.CPP >class/sol.cxx
	echo 'begin writeln(10) end.' >class/SOL.PAS
	printf '%s\n' 'import os' 'here = os.path.dirname(os.path.realpath(__file__))' \
		'words = open(here + "/camelot.in").read().split()' \
		'print(len(words) - 2, file=open(here + "/camelot.out", "w"))' >'class/the last.py'
	exits 0 sh grade.sh
	{ passed SOL.CPP SOL.PAS sol.cxx && echo 'class/the last.py passed 1 of 1'; } | diff - "$OUT"
}

@test "nobody is graded unless each test holds one possible board, however it was saved" {
	start_class
	printf '#!/bin/sh\necho 10\n' >class/ten && chmod +x class/ten
	for input in '' '3 3\nA 1\nB 2 C 3\n' '1 1\nA 1\n1 1\nA 1\n' '1 1\nA 1\n8 8\nZ 9\n' 'A1B2\n'; do
		printf %b "$input" >tests/0.in
		exits 1 sh grade.sh
		printed ''
		same "$(tail -n 1 "$ERR")" 'tests/0.in must hold one possible board'
	done
	printf '\377\3761\0 \0001\0\r\0\n\0A\0 \0001\0' >tests/0.in
	exits 0 sh grade.sh
	printed 'class/ten passed 1 of 2; failed: tests/0.in\n'
}

@test "it stops at the shell's own message if either program is not on PATH" {
	start_class
	program class/ten 'echo 10'
	for pair in camelot:camelot-test camelot-test:camelot; do
		mkdir bin
		ln -s "$(command -v "${pair#*:}")" bin
		exits 127 env PATH="$PWD/bin" "$(command -v sh)" grade.sh
		printed ''
		same "$(lines_in "$ERR")" 1
		matches "$(<"$ERR")" "*${pair%:*}: *not found"
		rm -r bin
	done
	same "$(echo *)" 'class grade.sh tests'
}
