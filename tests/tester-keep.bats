# camelot-test --keep saves a failing input, and loses no file.
load helpers
load tester

# spares FILE ROLE ARGUMENT...: the target is refused before any run, and stays as it was.
spares() {
	cp "$1" ../before
	refused "--keep would replace *, but that is $2*" "${@:3}"
	cmp "$1" ../before
	[ ! -e log ]
}

@test "it saves the failing input as the program got it, and --boards tries it again" {
	program solver "cp camelot.in '$PWD/seen-'\$(cksum <camelot.in | tr -d ' '); exec reference bare usaco radius 2"
	exits 1 camelot-test -uj --keep camelot.in ./solver
	board=$(field board)
	same "$(camelot -u -p line camelot.in)" "$board"
	cmp camelot.in "seen-$(cksum <camelot.in | tr -d ' ')"
	echo "$board" | camelot -p judge | cmp - camelot.in
	exits 1 camelot-test -uj --boards camelot.in reference bare usaco radius 2
	same "$(field boards) $(field passed) $(kinds)" '1 0 shortcut'
	exits 0 camelot-test -uj -b camelot.in -k camelot.in reference bare usaco
	same "$(field boards) $(camelot -u -p line camelot.in)" "1 $board"
}

@test "the program is refused as its target, under any name" {
	logger never
	ln logger hard && ln -s logger soft
	for target in logger "$PWD/logger" hard soft; do spares logger 'the program' -k "$target" ./logger; done
	mkdir bin && mv logger bin
	PATH=$PWD/bin:$PATH spares bin/logger 'the program' -k bin/logger logger
}

@test "so is an argument, unless that is the task's input" {
	logger never
	spares logger 'an argument' -k ./logger sh logger
	ln -s logger camelot.in
	spares logger 'an argument' -k camelot.in sh logger
	rm camelot.in
	for name in camelot.in ./CAMELOT.IN; do
		echo old >$name
		exits 1 camelot-test -j -k $name sh logger $name
		same "$(<$name)" "$(field board)"
	done
}

@test "so is the file of --boards, unless it holds one board" {
	logger never
	printf 'D4A3A8H1H8\nA1\n' >boards
	spares boards 'the file of --boards' -b boards -k ./boards ./logger
	# shellcheck disable=SC2094 # that is the slip
	spares boards 'the file of --boards' -b - -k boards ./logger <boards
	echo D4A3A8H1H8 >boards
	exits 1 camelot-test -j -b boards -k boards ./logger
	same "$(<boards)" "$(field board)"
}

@test "so is source code, even if the command does not name it" {
	logger never
	for name in sol.c sol.cc sol.cpp Main.java sol.py sol.pas SOL.PAS sol.h run.sh; do
		echo 'A1B2 is not all' >$name
		spares $name 'source code' -k $name ./logger
	done
	ln -s sol.cpp input
	spares sol.cpp 'source code' -k input ./logger
	exits 1 camelot-test -j -k new.cpp ./logger
	same "$(<new.cpp)" "$(field board)"
	: >empty.cpp
	exits 1 camelot-test -j -k empty.cpp ./logger
	same "$(<empty.cpp)" "$(field board)"
}

@test "a file that holds one kept board is always replaced" {
	for name in in.txt in.cpp; do
		for form in -j -uj -uj -j; do
			exits 1 camelot-test $form -k $name sh -c 'echo 99' $name
			matches "$(camelot $form $name)" "*\"$(field board)\"*"
		done
	done
	camelot -g 1 -k 2573 -s 26x99 -p judge >in.txt
	exits 1 camelot-test -k in.txt sh -c 'echo 99' in.txt
	logger never
	for text in '' 'A1B2\nC3\n' 'A1B2 # mine\n' 'A1B2\n\0data' '8 8\nA 1\n8 8\nA 1\n'; do
		printf %b "$text" >in.txt
		spares in.txt 'an argument' -k in.txt ./logger in.txt
	done
}

@test "a file that cannot be kept is trouble, but the report is still written" {
	exits 2 camelot-test -k missing/input echo 1
	says 'WRONG*--keep='
	matches "$(<"$ERR")" 'camelot-test: cannot write missing/input: *'
}

@test "on a full disk the old file stays as it was" {
	echo old >input
	exits 2 camelot-test-full-disk -k input echo 1
	says WRONG
	matches "$(<"$ERR")" 'camelot-test: cannot write input: No space left*left as it was'
	same "$(ls -A) $(<input)" 'input old'
}

@test "a write that is lost with no error leaves the old file as it was, or makes none" {
	for fault in FAULT_STORE={0,11} FAULT_SHORT=0; do
		echo old >input
		for name in input new; do
			exits 2 env "$fault" camelot-test-faulty -u -s 1x1 -n 1 -k $name false
			never_says 'now holds'
			matches "$(<"$ERR")" "camelot-test: cannot write $name: $IO_ERROR; it is left as it was"
			same "$(ls -A) $(<input)" 'input old'
		done
	done
}

@test "a copy that broke off is not said to hold the input, which stays in the temporary file" {
	for fault in FAULT_COPY_DROP={"$EIO","$EPERM"} FAULT_COPY_{SHORT,STORE}={0,11} 'FAULT_NO_SEEK=1 FAULT_COPY_SHORT=0'; do
		echo old >input
		# shellcheck disable=SC2086 # several words
		exits 2 env FAULT_RENAME=1 $fault camelot-test-faulty -u -s 1x1 -n 1 -k input false
		says 'Next: put --keep=FILE'
		never_says 'now holds'
		matches "$(<"$ERR")" \
			"camelot-test: cannot write input: *; it may be incomplete, but the whole output is in $(echo .camelot-*)"
		printf '1 1\nA 1\nA 1\n' | cmp - .camelot-*
		rm .camelot-*
	done
}

@test "nothing is said of a file whose rename was done but reported as failed" {
	FAULT_RENAME_DROP=1 exits 2 camelot-test-faulty -u -s 1x1 -n 1 -k input false
	never_says 'now holds'
	same "$(<"$ERR")" 'camelot-test: cannot write input: No such file or directory'
	printf '1 1\nA 1\nA 1\n' | cmp - input
}

@test "a whole copy holds the input where the target cannot seek, or no file can" {
	for fault in FAULT_COPY_SEEK=1 FAULT_NO_SEEK=1; do
		echo old >input
		exits 1 env FAULT_RENAME=1 $fault camelot-test-faulty -u -s 1x1 -n 1 -k input false
		says 'now holds'
		printf '1 1\nA 1\nA 1\n' | cmp - input
		same "$(ls -A) $(<"$ERR")" 'input '
	done
}

@test "a pipe or a device is written in place" {
	mkfifo pipe
	cat pipe >got 3>&- &
	exits 1 camelot-test -j -k pipe echo 99
	wait $!
	same "$(<got)" "$(field board)"
	[ -p pipe ]
	exits 1 camelot-test -k /dev/null echo 99
}

@test "a stream is added to, and is not said to hold the input" {
	exits 1 camelot-test -k input echo 99
	for pair in /dev/stdout:1 /dev/stderr:2 /dev/fd/1:1 /dev/fd/7:7 log:1 log:2; do
		for redirection in '>>' '<>'; do
			echo old >log
			exits 1 bash -c "exec camelot-test -k ${pair%:*} echo 99 ${pair#*:}${redirection}log"
			same "$(sed 2q log)" "old"$'\n'"$(<input)"
			cat log >>"$OUT"
			says 'WRONG*Next: save this input'
		done
	done
	exits 1 camelot-test -k "$OUT" echo 99
	same "$(sed 1q "$OUT")" "$(<input)"
	says 'WRONG*Next: save this input'
	for closed in 4 5 6 7; do exits 2 bash -c "exec camelot-test -k /dev/fd/$closed echo 99 3>&- 4>&- 5>&- 6>&- 7>&-"; done
}

# is_written_in_place FILE COMMAND...: the very same file gets the input, and no other is left.
is_written_in_place() {
	local before
	before=$(ls -Ai "${1%/*}")
	exits 1 "${@:2}" -j -k "$1" echo 99
	same "$(<"$1") $(<"$ERR")" "$(field board) "
	same "$(ls -Ai "${1%/*}")" "$before"
}

@test "a file that no new one can stand in for is written in place" {
	mkdir linked mounted locked
	seq 100 | tee linked/input mounted/input >locked/input
	ln linked/input other
	is_written_in_place linked/input camelot-test
	cmp linked/input other
	is_written_in_place mounted/input camelot-test-mounted
	local powerless=()
	[ "$(id -u)" != 0 ] || { need setpriv && powerless=(setpriv --bounding-set=-dac_override); }
	chmod a-w locked
	is_written_in_place locked/input "${powerless[@]}" camelot-test
	chmod u+w locked
}

@test "so is another user's file in a sticky directory, which keeps its owner" {
	need_root
	need setpriv
	mkdir -m 1777 sticky
	echo old >sticky/input
	chown 4321 sticky sticky/input
	is_written_in_place sticky/input setpriv --bounding-set=-chown,-fowner camelot-test
	same "$(find sticky -user 4321 -type f)" sticky/input
}

@test "with standard error closed, no note ends up in the file" {
	exits 1 bash -c 'camelot-test -j -k input sh -c "echo 99" --all 2>&-'
	same "$(<input)" "$(field board)"
}

@test "a file named - is advised by a name that --boards takes for a file" {
	exits 1 camelot-test -k - echo 99
	says 'debug it on ./-, '
	exits 1 camelot-test -b ./- echo 99
}
