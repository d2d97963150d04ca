# camelot-test with programs that misbehave.
# shellcheck disable=SC2016 # the programs expand their own variables
load helpers
load tester

# Each process that a program starts holds this pipe, which ends only when all of them have.
watch_processes() {
	mkfifo "$BATS_TEST_TMPDIR/alive"
	{ cat "$BATS_TEST_TMPDIR/alive" && touch "$BATS_TEST_TMPDIR/ended"; } >/dev/null 2>&1 3>&- &
	exec 9>"$BATS_TEST_TMPDIR/alive"
}

none_is_left() {
	exec 9>&-
	eventually test -e "$BATS_TEST_TMPDIR/ended"
	rm "$BATS_TEST_TMPDIR/"{alive,ended}
	is_clean
}

@test "a crash is shrunk, and reported with its signal and both ends of standard error" {
	program crash 'read board; [ ${#board} -lt 14 ] && echo $board | camelot && exit
		i=0; while [ $i -lt 500 ]; do echo "line $((i += 1))"; done >&2; kill -SEGV $$'
	exits 1 camelot-test ./crash
	says 'SIGSEGV*a large local array'
	grep -x '  | line 1' "$OUT"
	grep -x '  | line 500' "$OUT"
	run ! grep 'line 400' "$OUT"
	exits 1 camelot-test -j ./crash
	grep -Ex '\{"status":"crashed","board":"([A-H][1-8]){7}","moves":[0-9]+,"output":"","diagnosis":null,.*' "$OUT"
}

@test "the program's limit on core dumps is 1 byte on Linux, where 0 does not stop a handler, and else 0" {
	[ "$(ulimit -Hc)" != 0 ] || skip "the hard limit is 0, and cannot be raised"
	ulimit -Sc "$(ulimit -Hc)"
	if [ "$(uname)" = Linux ]; then
		exits 1 camelot-test -j -n 1 awk '/core file/ { print $5, $6, $7 }' /proc/self/limits
		same "$(field output)" '1 1 bytes'
	else
		exits 1 camelot-test -j -n 1 sh -c 'echo "$(ulimit -Sc) $(ulimit -Hc)"'
		same "$(field output)" '0 0'
	fi
}

@test "a status other than 0 is a crash, even after the right answer" {
	program sloppy 'camelot; exit 3'
	exits 1 camelot-test ./sloppy
	grep 'CRASHED.* status 3' "$OUT"
}

@test "a hang is ended with its children, and shrinking stops at its second" {
	watch_processes
	program hang "read board; [ \${#board} -lt 6 ] && echo \$board | camelot && exit
		echo >>'$PWD/hangs'; trap '' TERM; sleep 600 & exec >&- 2>&-; sleep 600"
	exits 1 camelot-test -l 1.5 ./hang
	grep 'TIMEOUT.* 1.5 s' "$OUT"
	grep 'stopped early, after 2 of its runs' "$OUT"
	# One hangs in the test, one ends the search for a simpler board, and two end the shrinking. Then
	# come the repeat and the other layout.
	same "$(lines_in hangs)" $((1 + 1 + 2 + 1 + 1))
	none_is_left
}

@test "a child that outlives the program is ended, and not waited for" {
	watch_processes
	program forker 'sleep 600 & camelot'
	exits 0 camelot-test -n 5 ./forker
	none_is_left
}

@test "a signal ends the tester, the program and the scratch directory" {
	program hang "sleep 600 & touch '$PWD/started' junk; sleep 600"
	ulimit -c 0
	for signal in $(fatal_signals); do
		watch_processes
		launch interruptible camelot-test -l 500 ./hang 3>&- &
		eventually test -e started
		kill -"$signal" $!
		wait $! || status=$?
		same "$(kill -l "$status")" "$signal"
		none_is_left
		rm started
	done
}

@test "a flood costs bounded memory, and a readable report" {
	need_plain_build
	exits 1 launch measured camelot-test -j -l 0.3 yes
	same "$(field status)" timeout
	[ "$(tail -n 1 "$ERR")" -lt 32768 ]
	[ "$(wc -c <"$OUT")" -lt 600 ]
	program chatty 'head -c 5000000 /dev/zero >&2; camelot'
	exits 0 camelot-test -n 2 ./chatty
}

@test "a flood into the output file is stopped" {
	program flood 'read board; [ $board = D4A3A8H1H8 ] && exec yes >camelot.out; echo $board | camelot'
	exits 1 camelot-test -l 60 ./flood
	says 'more than 16 MiB to camelot.out'
	is_clean
}

@test "other files may be huge, as .NET's are, or grow from a huge size" {
	dd if=/dev/null of=debug.log bs=1 seek=17000000 2>/dev/null
	program hoarder 'echo more >>debug.log && dd if=/dev/null of=sparse bs=1 seek=2000000000 && camelot'
	exits 0 camelot-test -n 3 ./hoarder
}

@test "binary output and terminal escapes stay text" {
	program noisy 'printf "\033[2J\377\"\000\r7"; printf "\033]0;x\007" >&2; exit $1'
	for status in 0 1; do
		exits 1 camelot-test ./noisy $status
		same "$(tr -d '\n -~' <"$OUT" | wc -c | tr -d ' ')" 0
		grep -F '\x1b[2J\xff"\x00\x0d7' "$OUT"
	done
	grep -F '\x1b]0;x\x07' "$OUT"
	exits 1 camelot-test -j ./noisy 0
	same "$(field output)" '\u001b[2J\ufffd\"\u0000\u000d7'
}

@test "the user's files are neither read nor changed, and nothing is added" {
	echo A1 | tee CAMELOT.IN >camelot.in
	echo 99 | tee CAMELOT.OUT camelot.out >notes.txt
	program messy 'camelot -f; echo x >notes.txt; mkdir -p a/b; touch a/b/c ../d; chmod 0 a/b a; rm messy; chmod 500 .'
	cksum ./* >../before
	exits 0 camelot-test -n 5 ./messy
	cksum ./* | cmp - ../before
	is_clean
}

@test "the task's files are left out of the parent directory too" {
	echo D4A3A8H1H8 >camelot.in
	mkdir bin && cd bin
	exits 1 camelot-test -n 1 camelot ../camelot.in
	says 'No such file'
}

@test "one run's files are not there for the next" {
	program once '[ -e marker ] || [ -e camelot.out ] || { touch marker; camelot >camelot.out; }'
	exits 0 camelot-test -n 3 ./once
}

@test "a change to a file does not last into the next run, even if its size stays" {
	echo old >notes && echo old >debug.log && echo old >gone && touch -t 202001010000 notes
	program meddler '[ "$(cat notes debug.log gone)" = "$(printf "old\nold\nold")" ] && [ ! -x gone ] || exit
		echo new >notes; seq 20000 >>debug.log; read board
		case $board in D4A3*) rm gone ;; *) chmod +x gone ;; esac; echo $board | camelot'
	exits 0 camelot-test -n 4 ./meddler
	same "$(cat notes debug.log gone)" $'old\nold\nold'
}

# Changes nothing about the file but its bytes and its time, and fails if it has been changed before.
changes_notes() {
	echo old >notes && touch -t 202001010000 notes
	exits "$1" camelot-test -n 2 sh -c 'grep -q old notes && echo new >notes && camelot'
	same "$(<notes)" old
}

@test "a change that shows only in a file's time is undone, unless there are too many files to check" {
	changes_notes 0
	touch {1..200}.dat
	changes_notes 0
	dd if=/dev/null of=huge bs=1 seek=40000000 2>/dev/null
	changes_notes 1
	rm ./*.dat
	changes_notes 0
}

@test "every file of a large directory is kept from harm" {
	for i in {1..700}; do echo old >"$i.txt"; done
	program vandal 'for file in *.txt; do echo new >$file; done; camelot'
	exits 0 camelot-test -n 2 ./vandal
	same "$(cat ./*.txt | sort -u)" old
}

@test "so is a file of a few megabytes" {
	repeat 2000000 x >notes.txt
	exits 0 camelot-test -n 2 sh -c 'echo new >notes.txt; camelot'
	same "$(wc -c <notes.txt | tr -d ' ')" 2000000
}

@test "a file beyond the limit on file size is linked, and the limit still ends the program" {
	repeat 3000000 x >large
	exits 0 bash -c 'ulimit -f 2048; camelot-test -n 2 sh -c "[ \$(wc -c <large) = 3000000 ] && camelot"'
	exits 1 bash -c 'ulimit -f 2048; camelot-test -n 1 dd if=large of=copy bs=1000000'
	says 'CRASHED: your program was ended by signal'
	is_clean
}

@test "the smallest files are copied, up to 32 MiB and 1000 files, and the rest are links" {
	program census "find . -type f -name '*.dat' | sort >'$BATS_TEST_TMPDIR/copies'; cat ./*.dat >/dev/null && camelot"
	for megabytes in 20 14 10 5; do dd if=/dev/null of=$megabytes.dat bs=1 seek=${megabytes}000000 2>/dev/null; done
	exits 0 camelot-test -n 2 ./census
	same "$(paste -sd ' ' ../copies)" './10.dat ./14.dat ./5.dat'
	rm ./*.dat && touch {1..1100}.dat
	exits 0 camelot-test -n 2 ./census
	same "$(lines_in ../copies)" 1000
}

@test "beyond that budget, a run's new files are still removed" {
	touch {1..1100}.dat
	exits 0 camelot-test -n 3 sh -c '[ ! -e marker ] && rm 1.dat && touch marker && camelot'
}

@test "copies keep their times, so make rebuilds a stale program" {
	printf 'run: sol\n\t@./sol\nsol: sol.src\n\t@cp sol.src sol\n' >Makefile
	for newer in sol.src sol; do
		program sol camelot && program sol.src 'echo 99'
		touch -t 202001010000 sol sol.src && touch -t 202101010000 $newer
		camelot-test -j -n 1 "${GNU_MAKE:-make}" -s run >"$OUT" || true
		field status >>"$BATS_TEST_TMPDIR/statuses"
	done
	same "$(<"$BATS_TEST_TMPDIR/statuses")" $'wrong\nok'
}

@test "\$PWD names the directory in which the program runs" {
	echo mine >camelot.out
	# A shell would mend $PWD itself.
	exits 0 camelot-test -n 1 awk 'BEGIN { print 10 > (ENVIRON["PWD"] "/camelot.out") }'
	same "$(<camelot.out)" mine
	mkdir ../temporary
	TMPDIR=../temporary exits 0 camelot-test -n 1 awk 'BEGIN { print 10 > (ENVIRON["PWD"] "/camelot.out") }'
}

@test "a source file of the current directory means its copy, however its path is spelled" {
	program sol.sh 'cd "$(dirname "$0")" && camelot -u camelot.in >camelot.out'
	echo mine | tee camelot.in >camelot.out
	mkdir sub
	ln -s "$PWD" ../link
	for path in ./sol.sh "$PWD/sol.sh" "$PWD/sub/..//sol.sh" sub/../sol.sh ../link/sol.sh; do
		exits 0 camelot-test -u -n 2 sh "$path"
		exits 0 camelot-test -u -n 2 "$path"
	done
	PATH=$PWD:$PATH exits 0 camelot-test -u -n 2 sol.sh
	exits 0 camelot-test -u -n 2 sh -c 'cd / && sh "$0"' "$PWD/sol.sh"
	same "$(cat camelot.in camelot.out)" $'mine\nmine'
}

@test "so does the program itself, whatever its name" {
	program solver 'cd "$(dirname "$0")" && camelot -u camelot.in >camelot.out'
	echo mine | tee camelot.in >camelot.out
	ln -s "$PWD" ../link
	for path in ./solver "$PWD/solver" ../link/solver; do
		exits 0 camelot-test -u -n 2 "$path"
	done
	PATH=$PWD:$PATH exits 0 camelot-test -u -n 2 solver
	same "$(cat camelot.in camelot.out)" $'mine\nmine'
}

@test "so does a script that a later word names, even if it lacks the permission to run" {
	program solver 'cd "$(dirname "$0")" && camelot CAMELOT.IN >CAMELOT.OUT'
	echo A1 | tee CAMELOT.IN >CAMELOT.OUT
	for starter in env nice sh; do exits 0 camelot-test -n 2 "$starter" "$PWD/solver"; done
	chmod a-x solver
	exits 0 camelot-test -n 2 sh "$PWD/solver"
	same "$(cat CAMELOT.IN CAMELOT.OUT)" $'A1\nA1'
}

@test "a compiled program is told that it is the copy, too" {
	cp "$BASH" solver
	echo mine >camelot.out
	echo 'echo 10 >"${BASH%/*}/camelot.out"' >script
	exits 0 camelot-test -n 1 "$PWD/solver" script
	exits 0 camelot-test -n 1 env "$PWD/solver" script
	same "$(<camelot.out)" mine
}

@test "where a copy could not run, the program is a link in its place" {
	program solver '[ -h "$0" ] && cd "$(dirname "$0")" && camelot -u camelot.in >camelot.out'
	echo mine | tee camelot.in >camelot.out
	exits 0 camelot-test-mounted -u -n 2 "$PWD/solver"
	exits 0 camelot-test-mounted -u -n 2 env "$PWD/solver"
	same "$(cat camelot.in camelot.out)" $'mine\nmine'
}

@test "a file that fails to be read while it is copied is a link too, and not a short copy" {
	program solver "# $(repeat 5000 x)
		[ -L solver ] && exec reference bare"
	FAULT_READ_AFTER=2500 exits 0 camelot-test-faulty -n 3 ./solver
}

@test "the original runs if the tester starts in another directory" {
	mkdir bin
	program solver false
	program bin/solver "[ \"\$0\" = '$PWD/bin/solver' ] && camelot"
	exits 0 camelot-test -n 1 "$PWD/bin/solver"
}

@test "other words stay as they were typed, and so do the commands in the report" {
	mkdir sub lib.js
	touch sol.py sub/sol.py notes.txt
	printf 'a\0b' >table
	echo 'Some mounts make every file executable.' >debug && chmod +x debug
	program sub/logger true
	words=(sol.py ./sol.py logger "$PWD"/{sub/sol.py,sub/logger,notes.txt,table,debug,absent.py,lib.js} "--source=$PWD/sol.py")
	program logger "printf '%s\n' \"\$@\" >'$PWD/log'; camelot"
	exits 0 camelot-test -n 1 ./logger "${words[@]}"
	printf '%s\n' "${words[@]}" | diff - log
	echo 'echo 99' >wrong.sh
	exits 1 camelot-test sh "$PWD/wrong.sh"
	grep -Fx "  camelot-test --keep=failure-1.in sh $PWD/wrong.sh" "$OUT"
}

@test "a pipe that a word names is not read, to see if it is a script" {
	mkfifo pipe
	exec 8<>pipe
	echo '#!10' >&8
	exits 0 camelot-test -n 1 sh -c 'echo end >"$0"; read -r line <"$0"; echo "${line#??}"' "$PWD/pipe"
	read -r -t 30 line <&8
	same "$line" end
}

@test "a program that is a symbolic link finds the files beside its target" {
	mkdir bin
	echo 10 >bin/answer
	program bin/sol 'path=$0; while [ -h "$path" ]; do cd "${path%/*}" && path=./$(readlink "${path##*/}")
		case $path in .//*) path=${path#.} ;; esac; done; cat "${path%/*}/answer"'
	ln -s bin/sol sol
	exits 0 camelot-test -n 1 ./sol
}

@test "time for which the tester is suspended does not count, and Ctrl-Z stops the program too" {
	# The program must not start others while it waits. A shell that is stopped in the middle of
	# vfork is not shown as stopped by ps.
	mkfifo "$BATS_TEST_TMPDIR/gate"
	exec 8<>"$BATS_TEST_TMPDIR/gate"
	program waiter "echo \$\$ >'$PWD/pid'; read line <&8; camelot"
	is_stopped() { ps -o stat= -p "$1" | grep -q T; }
	for signal in TSTP STOP; do
		rm -f pid
		launch job camelot-test -n 1 -l 2 ./waiter >"$OUT" 3>&- &
		eventually test -s pid
		tester=$(ps -o ppid= -p "$(<pid)" | tr -d ' ')
		kill -$signal "$tester"
		eventually is_stopped "$tester"
		[ $signal = STOP ] || eventually is_stopped "$(<pid)"
		sleep 2.2
		kill -CONT "$tester"
		sleep 0.1 && echo >&8
		wait $!
	done
}

@test "an output file that is a pipe or a link is not read" {
	echo 99 >secret
	program tricky "mkfifo camelot.out; ln -s '$PWD/secret' CAMELOT.OUT; camelot"
	exits 0 camelot-test -n 2 ./tricky
}

@test "relative paths work, upwards too, and so do files that only the program names" {
	mkdir -p bin 'my work/lib' && cd 'my work'
	program ../bin/sol 'exec sh lib/part.sh'
	echo 'exec sh main.sh' >lib/part.sh
	echo camelot >main.sh
	exits 0 camelot-test -n 2 ../bin/sol
	exits 0 camelot-test -n 2 sh '../../work/my work/main.sh'
	echo 10 >../answer
	program climber 'cat ../answer'
	exits 0 camelot-test -n 1 ./climber
	repeat 9000000 '\n' >large.sh && echo camelot >>large.sh
	exits 0 camelot-test -n 1 -l 60 sh -c 'exec "$(tail -n 1 large.sh)"'
	is_clean
}

@test "closed standard streams do not confuse it" {
	exits 0 bash -c 'camelot-test -n 2 camelot <&- 2>&-'
	exits 2 bash -c 'camelot-test -n 2 camelot >&-'
	is_clean
}
