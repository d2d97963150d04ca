# The build itself, in a copy that `make dist` writes and that has no git.
load helpers

make() {
	env "${GNU_MAKE:-make}" "$@" # Under bash 3.2, a failing `command` ends the shell even after ||.
}

setup_file() {
	VERSION=$(camelot --version | sed -n 's/^camelot //p')
	export VERSION PROJECT=$BATS_FILE_TMPDIR/camelot-$VERSION
	unset CC CFLAGS CPPFLAGS LDFLAGS BUILD EMULATOR PREFIX DESTDIR
	mkdir "$BATS_FILE_TMPDIR/origin"
	cd "$ROOT" || return
	cp -R Makefile README.md completions man src tests .clang-* .gitattributes "$BATS_FILE_TMPDIR/origin"
	cd "$BATS_FILE_TMPDIR" || return
	make -s -C origin dist
	tar -xzf "origin/camelot-$VERSION.tar.gz"
	make -C "$PROJECT" -j2 CFLAGS=-O0 CPPFLAGS=-DMINE LDFLAGS=-Lmine >build.log
}

# pastes_first_command SHELL...: the README's first command gives 10 in that shell.
pastes_first_command() {
	(cd "$PROJECT" && grep -m 1 '^    ' README.md | exits 0 "$@")
	same "$(tail -n 1 "$OUT")" 10
}

@test "the archive builds a program that gives the README's first answer" {
	pastes_first_command bash
}

@test "that command also works at the prompt of zsh, which takes no comments" {
	need zsh
	pastes_first_command zsh -f -i +o zle +o monitor +o promptcr # These would use the real terminal.
}

@test "a clone with the line ends of Git for Windows has the same bytes as any other" {
	need git
	unset "${!GIT_@}" # In a hook of Git's, these would name the project's own repository.
	export HOME=$PWD
	tar -xzf "$BATS_FILE_TMPDIR/origin/camelot-$VERSION.tar.gz"
	cp -R "camelot-$VERSION" origin
	git -C origin init -q
	git -C origin add .
	git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm 'Add all'
	git clone -q -c core.autocrlf=true origin clone
	diff -rq -x .git "camelot-$VERSION" clone
}

@test "CFLAGS, CPPFLAGS and LDFLAGS belong to the user" {
	log=$BATS_FILE_TMPDIR/build.log
	same "$(grep -c -e '-DMINE -O0 .* -c ' "$log")" "$(find "$PROJECT/src" -name '*.c' | lines_in -)"
	grep -e '-O0 -Lmine -o camelot ' "$log"
	run ! grep -e -O2 "$log"
}

@test "a changed header rebuilds what includes it, and no more" {
	make -C "$PROJECT" -q
	make -C "$PROJECT" -n -W src/cli/version.h | grep -o -e '-o [^ ]*' >rebuilt
	same "$(<rebuilt)" $'-o build/src/cli/flags.o\n-o camelot\n-o camelot-test'
}

@test "install puts each file in its standard place, and uninstall takes them away" {
	make -s -C "$PROJECT" install DESTDIR="$PWD/the stage" PREFIX=/opt
	(cd 'the stage' && find . -type f | sort) >installed
	diff - installed <<-END
		./opt/bin/camelot
		./opt/bin/camelot-test
		./opt/share/bash-completion/completions/camelot
		./opt/share/bash-completion/completions/camelot-test
		./opt/share/doc/camelot/grade.sh
		./opt/share/fish/vendor_completions.d/camelot-test.fish
		./opt/share/fish/vendor_completions.d/camelot.fish
		./opt/share/man/man1/camelot-test.1
		./opt/share/man/man1/camelot.1
		./opt/share/man/man7/camelot.7
		./opt/share/zsh/site-functions/_camelot
		./opt/share/zsh/site-functions/_camelot-test
	END
	same "$(echo D4A3A8H1H8 | 'the stage/opt/bin/camelot')" 10
	make -s -C "$PROJECT" uninstall DESTDIR="$PWD/the stage" PREFIX=/opt
	same "$(find 'the stage' -type f)" ''
}

@test "a tilde in PREFIX, prefix or DESTDIR is the home directory" {
	for setting in 'PREFIX=~/.local' 'PREFIX=~/a b' 'PREFIX=~' 'prefix=~/gnu' 'DESTDIR=~/stage'; do
		HOME=$PWD make -s -C "$PROJECT" install "$setting"
	done
	ls {.local,'a b',.,gnu,stage/usr/local}/bin/camelot
	exits 2 make -s -C "$PROJECT" install 'PREFIX=~nobody/x'
	same "$(find "$PROJECT" -name '~*')" ''
}

@test "bindir and mandir move their files" {
	make -s -C "$PROJECT" install prefix="$PWD/top" bindir="$PWD/games" mandir="$PWD/man"
	ls games/camelot{,-test} man/man1/camelot.1 man/man7/camelot.7 top/share/zsh/site-functions/_camelot
	same "$(ls top) $(cd top/share && echo *)" 'share bash-completion doc fish zsh'
	make -s -C "$PROJECT" uninstall prefix="$PWD/top" bindir="$PWD/games" mandir="$PWD/man"
	same "$(find . -type f)" ''
}

# plant FILE SED-SCRIPT: changes a copy of the sources, which has the objects that are built already.
plant() {
	rm -rf copy && cp -Rp "$PROJECT" copy
	sed "$2" "$PROJECT/$1" >"copy/$1"
	run ! cmp -s "$PROJECT/$1" "copy/$1"
}

@test "a row that does not belong in its table stops the build" {
	plant src/camelot/formats.c 's/&format_echo/\&formats[0]/'
	run ! make -s -C copy CFLAGS=-O0
	matches "$output" '*error*incompatible*'
	plant src/generate/adversarial.c 's/{NO_SHORTCUT, shape_overfull},/& &/'
	run ! make -s -C copy CFLAGS=-O0
	matches "$output" '*each recipe once*'
}

@test "a new format is refused beside the others until a row allows it" {
	plant src/camelot/formats.c 's/{"t", .*/& {"x", "", \&format_line},/'
	sed "s/{.letter = 'j',/{.letter = 'x', .name = \"new\"}, &/" "$PROJECT/src/camelot/options.c" >copy/src/camelot/options.c
	make -s -C copy CFLAGS=-O0 camelot
	same "$(echo a1 | copy/camelot -x)" A1
	for other in -j -c -e -m -pline; do
		exits 2 copy/camelot -x $other
		complained '--* cannot be used with --*'
	done
}

@test "install leaves directories that exist as they are, and lets everyone into new ones" {
	mkdir -m 775 bin
	mkdir -m 700 share
	(umask 077 && make -s -C "$PROJECT" install prefix="$PWD")
	same "$(find bin -type d -perm 775) $(find share -type d ! -perm 755)" 'bin share'
	same "$(find bin -type f ! -perm 755)$(find share -type f ! -perm 644)" ''
}

@test "make check is make test" {
	make -C "$PROJECT" -n check | grep 'tests/run .*tests/solve.bats'
}

@test "BSD make builds and installs it too" {
	need bmake
	tar -xzf "$BATS_FILE_TMPDIR/origin/camelot-$VERSION.tar.gz"
	(cd "camelot-$VERSION" && HOME=$OLDPWD exits 0 bmake install CFLAGS=-O0 'PREFIX=~/.local')
	same "$(<"$ERR")" ''
	same "$(echo D4A3A8H1H8 | .local/bin/camelot)" 10
	.local/bin/camelot-test -n 1 echo 10
	cd "camelot-$VERSION"
	for header in src/core/8x8/kernel.h src/tester/run/judge.h; do
		find . -type f -exec touch -t 202001010000 {} +
		touch -t 202101010000 camelot camelot-test
		same "$(bmake -n | grep -c -e '-o camelot')" 0
		touch $header
		bmake -n | grep -q -e '-o camelot-test'
	done
}

@test "the version is written in one place" {
	same "$(cd "$PROJECT" && grep -rlF "$VERSION" Makefile README.md completions man src)" src/cli/version.h
}

# A PATH with only what tests/run needs before it finds Bats.
bare_path() {
	mkdir bin
	for tool in bash env awk mkdir chmod; do ln -s "$(command -v $tool)" bin; done
}

@test "without Bats or npm, the tests say in one line what to install" {
	bare_path
	exits 2 env PATH="$PWD/bin" "$ROOT/tests/run"
	same "$(grep -c 'install.*bats' "$ERR") $(lines_in "$ERR")" '1 1'
}

@test "without Bats, the tests fetch a pinned one with npm" {
	bare_path
	cat >bin/npm <<-'END'
		#!/bin/sh
		echo "$*" >asked
		mkdir -p build/node_modules/bats/bin && cd build/node_modules/bats/bin
		printf '#!/bin/sh\necho ok 1\n' >bats && chmod +x bats
	END
	chmod +x bin/npm
	exits 0 env PATH="$PWD/bin" "$ROOT/tests/run"
	printed 'ok 1\n1 passed, 0 failed, 0 skipped\n'
	same "$(<asked)" 'install --no-save --prefix build bats@1.13.0'
}

@test "each test is shown as it ends" {
	mkdir bin
	mkfifo gate
	printf '#!/bin/sh\necho ok 1\ncat gate\n' >bin/bats
	chmod +x bin/bats
	MAY_SKIP=yes PATH=$PWD/bin:$PATH converse "$ROOT/tests/run"
	hear 'ok 1' || late=yes
	echo 'ok 2 # skip' >gate
	hang_up 0
	printed 'ok 2 # skip\n1 passed, 0 failed, 1 skipped\n'
	same "${late:-no}" no
}
