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

@test "a pipe or a device is written in place" {
	mkfifo pipe
	cat pipe >got 3>&- &
	exits 1 camelot-test -j -k pipe echo 99
	wait $!
	same "$(<got)" "$(field board)"
	[ -p pipe ]
	exits 1 camelot-test -k /dev/null echo 99
}

@test "the report is not lost if it goes to the same file" {
	exits 1 camelot-test -k "$OUT" echo 99
	says WRONG
}

@test "a file named - is advised by a name that --boards takes for a file" {
	exits 1 camelot-test -k - echo 99
	says 'debug it on ./-, '
	exits 1 camelot-test -b ./- echo 99
}
