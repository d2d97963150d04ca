load helpers

prepare() {
	printf %b "$1" >CAMELOT.IN
	echo old >CAMELOT.OUT
}

listing() {
	find . -mindepth 1 | sort | paste -sd ' ' -
}

is_untouched() {
	same "$(<CAMELOT.OUT)" old && same "$(listing)" './CAMELOT.IN ./CAMELOT.OUT'
}

has_mode() {
	same "$(find "$1" -perm "$2")" "$1"
}

has_temporary() {
	compgen -G '.camelot-*' >/dev/null
}

need_case_sensitive_names() {
	touch a A
	[ "$(listing)" = './A ./a' ] || skip "this file system ignores case"
	rm a A
}

@test "CAMELOT.IN becomes CAMELOT.OUT, in any format" {
	prepare 'D4A3A8H1H8\r\n\x1a'
	answers 'H8\n' '' --files
	echo 10 | cmp - CAMELOT.OUT
	prepare 'A1B2C3\n'
	answers '' '' -fe -s 3x3
	same "$(<CAMELOT.OUT)" "3x3:A1B2C3${TAB}impossible"
	same "$(listing)" './CAMELOT.IN ./CAMELOT.OUT'
}

@test "camelot.in is read if it is alone, or with --usaco" {
	need_case_sensitive_names
	echo A1B2 >camelot.in
	camelot -f
	same "$(<camelot.out) $(listing)" '1 ./camelot.in ./camelot.out'
	printf '2 26\nA 1\nY 1\n' >camelot.in
	echo H8 >CAMELOT.IN
	camelot -f
	camelot -fu
	same "$(<CAMELOT.OUT) $(<camelot.out)" '0 12'
	mv camelot.in CAMELOT.IN
	camelot -fu
	same "$(<CAMELOT.OUT)" 12
}

@test "no input is status 2" {
	exits 2 camelot -f
	complained 'cannot open CAMELOT.IN: *'
	same "$(listing)" ''
}

@test "an invalid board or none leaves the old output" {
	prepare 'A1\nA9\n'
	exits 1 camelot -f
	complained 'CAMELOT.IN:2:1: *' 'CAMELOT.OUT is left as it was'
	is_untouched
	prepare '# nothing\n'
	exits 1 camelot -f
	complained 'CAMELOT.IN holds no board; CAMELOT.OUT is left as it was'
	is_untouched
}

@test "a full disk, a failed read or a failed close leaves the old output" {
	prepare 'A1\nA1B2\n'
	for fault in FAULT_DISK_FULL=1 FAULT_READ_AFTER=3 FAULT_CLOSE=1; do
		exits 2 env $fault camelot-faulty -f
		grep -q 'left as it was' "$ERR"
		is_untouched
	done
}

@test "a file size limit leaves the old output" {
	prepare "$(deal 100000 8x8 1)"
	exits 2 bash -c 'ulimit -f 1024; camelot -fj'
	complained 'cannot write CAMELOT.OUT: File too large; it is left as it was'
	is_untouched
}

@test "a read-only directory leaves the old output" {
	unprivileged=(env)
	if [ "$(id -u)" = 0 ]; then
		unprivileged=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
		"${unprivileged[@]}" true || skip "root can write anywhere, and setpriv cannot change that"
	fi
	prepare 'A1\n'
	chmod 555 .
	exits 2 "${unprivileged[@]}" camelot -f
	chmod 755 .
	complained 'cannot write CAMELOT.OUT: Permission denied; it is left as it was'
	is_untouched
}

@test "a signal leaves the old output and no temporary file" {
	echo old >CAMELOT.OUT
	mkfifo CAMELOT.IN
	ulimit -c 0
	for signal in $(fatal_signals); do
		launch interruptible camelot -f 3>&- &
		exec 7>CAMELOT.IN
		echo A1 >&7
		eventually has_temporary
		kill -"$signal" $!
		wait $! || status=$?
		exec 7>&-
		same "$(kill -l "$status")" "$signal"
		is_untouched
	done
}

@test "an output that must be copied is copied only when it is whole" {
	prepare 'A1\nA9\n'
	FAULT_RENAME=1 exits 1 camelot-faulty -f
	is_untouched
	prepare 'A1\n'
	FAULT_RENAME=1 exits 0 camelot-faulty -f
	same "$(<CAMELOT.OUT) $(listing)" '0 ./CAMELOT.IN ./CAMELOT.OUT'
}

@test "that copy makes the output anew if stat showed an old one that is gone" {
	prepare 'A1B2\n'
	FAULT_RENAME=1 FAULT_COPY_GONE=1 exits 0 camelot-faulty -f
	same "$(<CAMELOT.OUT) $(listing)" '1 ./CAMELOT.IN ./CAMELOT.OUT'
}

@test "a signal waits for that copy" {
	prepare "$(deal 3000 8x8 1)"
	FAULT_RENAME=1 FAULT_COPY_SIGNAL=15 exits 143 camelot-faulty -fj
	reference <CAMELOT.IN | as_json | cmp - CAMELOT.OUT
	same "$(listing)" './CAMELOT.IN ./CAMELOT.OUT'
}

# With each of these, the temporary file does not give back the two bytes that were written to it.
# The last one lets the five bytes of the input be read, and one more.
BAD_TEMPORARY=(FAULT_STORE={0,1,3} FAULT_SHORT={0,1} FAULT_READ_AFTER=6)

@test "a temporary file that does not read back whole leaves the old output, and does not stay" {
	prepare 'A1B2\n'
	for fault in "${BAD_TEMPORARY[@]}"; do
		for mount in '' FAULT_RENAME=1 'FAULT_RENAME=1 FAULT_NO_SEEK=1'; do
			# shellcheck disable=SC2086 # several words, or none
			exits 2 env $mount "$fault" camelot-faulty -f
			complained "cannot write CAMELOT.OUT: $IO_ERROR; it is left as it was"
			is_untouched
		done
	done
}

@test "if there is no old output, such a temporary file leaves no file at all" {
	echo A1B2 >CAMELOT.IN
	for fault in "${BAD_TEMPORARY[@]}"; do
		exits 2 env "$fault" camelot-faulty -f
		complained "cannot write CAMELOT.OUT: $IO_ERROR; *"
		same "$(listing)" ./CAMELOT.IN
	done
}

@test "a target that refuses to be opened for that copy is left as it was, and no other file stays" {
	prepare 'A1B2\n'
	FAULT_RENAME=1 FAULT_COPY_OPEN=$EACCES exits 2 camelot-faulty -f
	complained 'cannot write CAMELOT.OUT: Permission denied; it is left as it was'
	is_untouched
}

@test "nothing is said of the target if the temporary file cannot be opened, since it may have been renamed" {
	prepare 'A1B2\n'
	FAULT_RENAME=1 FAULT_COPY_SOURCE=1 exits 2 camelot-faulty -f
	complained "cannot write CAMELOT.OUT: $IO_ERROR"
	is_untouched
	rm CAMELOT.OUT
	FAULT_RENAME_DROP=1 exits 2 camelot-faulty -f
	complained 'cannot write CAMELOT.OUT: No such file or directory'
	same "$(<CAMELOT.OUT) $(listing)" '1 ./CAMELOT.IN ./CAMELOT.OUT'
}

# breaks_off CAUSE FAULT...: the copy fails, and the message names a file that holds the whole output.
breaks_off() {
	prepare 'A1B2\n'
	exits 2 env FAULT_RENAME=1 "${@:2}" camelot-faulty -f
	complained "cannot write CAMELOT.OUT: $1; it may be incomplete, but the whole output is in $(echo .camelot-*)"
	same "$(cat .camelot-*)" 1
	rm .camelot-*
}

@test "any other failure to open the target may have emptied it, so the temporary file stays" {
	breaks_off "$IO_ERROR" FAULT_COPY_DROP="$EIO"
	same "$(<CAMELOT.OUT)" ''
	breaks_off 'Operation not permitted' FAULT_COPY_DROP="$EPERM"
	same "$(<CAMELOT.OUT)" ''
	breaks_off 'No such file*' FAULT_COPY_OPEN="$ENOENT"
	breaks_off 'No space left*' FAULT_COPY_OPEN="$ENOSPC"
}

@test "a refused write is not taken for a refused open, since the target has been emptied by then" {
	breaks_off 'Permission denied' FAULT_COPY_WRITE="$EACCES"
	same "$(<CAMELOT.OUT)" ''
}

@test "that copy has failed if it alone finds the temporary file short, even by one byte" {
	breaks_off "$IO_ERROR" FAULT_COPY_SHORT=0
	breaks_off "$IO_ERROR" FAULT_COPY_SHORT=1
	FAULT_RENAME=1 FAULT_COPY_SHORT=2 exits 0 camelot-faulty -f
	same "$(<CAMELOT.OUT) $(listing)" '1 ./CAMELOT.IN ./CAMELOT.OUT'
}

@test "that copy has failed if the target does not store just the bytes that were written" {
	for length in 0 1 3; do breaks_off "$IO_ERROR" FAULT_COPY_STORE=$length; done
	FAULT_RENAME=1 FAULT_COPY_STORE=2 exits 0 camelot-faulty -f
	same "$(<CAMELOT.OUT) $(listing)" '1 ./CAMELOT.IN ./CAMELOT.OUT'
}

@test "a long output is read back to its last byte" {
	prepare "$(deal 3000 8x8 1)"
	reference <CAMELOT.IN | as_json >../whole
	length=$(($(wc -c <../whole) - 1))
	FAULT_STORE=$length exits 2 camelot-faulty -fj
	is_untouched
	FAULT_RENAME=1 FAULT_COPY_STORE=$length exits 2 camelot-faulty -fj
	cmp ../whole .camelot-*
}

@test "a short copy is noticed even where no file can seek" {
	breaks_off "$IO_ERROR" FAULT_NO_SEEK=1 FAULT_COPY_SHORT=0
	breaks_off "$IO_ERROR" FAULT_NO_SEEK=1 FAULT_COPY_SHORT=1
}

@test "a whole copy succeeds in silence where the target cannot seek, or no file can" {
	for fault in FAULT_COPY_SEEK=1 FAULT_NO_SEEK=1; do
		prepare "$(deal 3000 8x8 1)" # The output takes several writes, and so does its copy.
		exits 0 env FAULT_RENAME=1 $fault camelot-faulty -fj -T1
		complained
		reference <CAMELOT.IN | as_json | cmp - CAMELOT.OUT
		same "$(listing)" './CAMELOT.IN ./CAMELOT.OUT'
	done
}

@test "if that copy fails, the temporary file stays and is named, even with a signal waiting" {
	for pair in 0/2 15/143; do
		prepare 'A1B2\n'
		FAULT_RENAME=1 FAULT_COPY_WRITE=$ENOSPC FAULT_COPY_SIGNAL=${pair%/*} exits "${pair#*/}" camelot-faulty -f
		temporary=$(echo .camelot-*)
		same "$(grep camelot: "$ERR")" \
			"camelot: cannot write CAMELOT.OUT: No space left on device; it may be incomplete, but the whole output is in $temporary"
		same "$(<"$temporary")" 1
		rm "$temporary"
	done
}

@test "that copy has failed too if it cannot be synced or closed" {
	breaks_off 'No space left*' FAULT_COPY_SYNC=1
	breaks_off "$IO_ERROR" FAULT_COPY_CLOSE=1
}

# writes_anew FAULT...: a new output is written in silence, obeys the umask, and is the only new file.
writes_anew() {
	echo A1B2 >CAMELOT.IN
	for pair in 027/640 000/666; do
		rm -f CAMELOT.OUT
		umask "${pair%/*}"
		exits 0 env "$@" camelot-faulty -f
		complained
		same "$(<CAMELOT.OUT) $(listing)" '1 ./CAMELOT.IN ./CAMELOT.OUT'
		has_mode CAMELOT.OUT "${pair#*/}"
	done
}

@test "a new output is renamed into place where an open file cannot be" {
	writes_anew FAULT_COPY_WRITE="$ENOSPC" # A copy would fail.
}

@test "a new output is written where no file can be deleted" {
	writes_anew FAULT_UNLINK=1
}

@test "a new output is written where no file can be renamed" {
	writes_anew FAULT_RENAME=1
}

@test "a new output is written where no file can be synced" {
	writes_anew FAULT_NO_SYNC=1
}

# while_writing COMMAND...: runs it while camelot -f has its temporary file, and waits for a board.
while_writing() {
	mkfifo CAMELOT.IN
	camelot -f 3>&- &
	exec 7>CAMELOT.IN
	eventually has_temporary
	"$@"
	echo A1B2 >&7
	exec 7>&-
	wait $!
	same "$(<CAMELOT.OUT)" 1
}

temporary_is_private() {
	has_mode .camelot-* 600
}

@test "nobody else can read an old file's new contents while they are written" {
	umask 0
	echo old >CAMELOT.OUT
	chmod 600 CAMELOT.OUT
	while_writing temporary_is_private
}

@test "an old file that is made private meanwhile stays so" {
	echo old >CAMELOT.OUT
	chmod 644 CAMELOT.OUT
	while_writing chmod 600 CAMELOT.OUT
	has_mode CAMELOT.OUT 600
}

@test "a profiler keeps its signal" {
	prepare 'A1B2\n'
	FAULT_PROFILER=1 exits 0 camelot-faulty -f
	same "$(<CAMELOT.OUT)" 1
}

@test "an ignored signal stays ignored" {
	mkfifo CAMELOT.IN
	bash -c "trap '' HUP; exec camelot -f" 3>&- &
	exec 7>CAMELOT.IN
	eventually has_temporary
	kill -HUP $!
	echo A1B2 >&7
	exec 7>&-
	wait $!
	same "$(<CAMELOT.OUT)" 1
}

@test "an old file keeps its mode, and a new one obeys the umask" {
	prepare 'A1\n'
	chmod 604 CAMELOT.OUT
	camelot -f
	has_mode CAMELOT.OUT 604
	rm CAMELOT.OUT
	(umask 027 && camelot -f)
	has_mode CAMELOT.OUT 640
}

@test "symbolic links are followed, even to a file that does not exist yet" {
	echo A1B2 >CAMELOT.IN
	mkdir far
	ln -s far/link CAMELOT.OUT
	ln -s answer far/link
	camelot -f
	same "$(<far/answer)" 1
	camelot -fe
	same "$(<far/answer)" "A1B2${TAB}1"
	[ -L CAMELOT.OUT ]
	[ -L far/link ]
}

@test "a link may lead to an absolute one" {
	echo A1B2 >CAMELOT.IN
	mkdir near far
	ln -s near/link CAMELOT.OUT
	ln -s "$PWD/far/answer" near/link
	camelot -f
	same "$(<far/answer)" 1
}

@test "a target that is read-only, no regular file, a loop or the input is refused" {
	prepare 'A1\n'
	chmod 444 CAMELOT.OUT
	exits 2 camelot -f
	complained '*read-only*'
	is_untouched
	for make in 'mkdir' 'mkfifo' 'ln -s CAMELOT.OUT' 'ln -s CAMELOT.IN'; do
		rm -rf CAMELOT.OUT
		$make CAMELOT.OUT
		exits 2 camelot -f
		same "$(<CAMELOT.IN) $(listing)" 'A1 ./CAMELOT.IN ./CAMELOT.OUT'
	done
}
