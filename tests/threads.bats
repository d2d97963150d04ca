load helpers

threads_of() {
	find "/proc/$1/task" -mindepth 1 -maxdepth 1 | lines_in -
}

# A few megabytes of boards in several forms, with an invalid one on every 5000th line.
messy_boards() {
	{ deal 40000 8x8 63 && deal 60 26x30 779 && deal 30000 8x8 7; } |
		awk 'NR % 5000 == 0 { $0 = "A0" } NR % 7 == 0 { $0 = " " $0 "\r" } { print }'
}

@test "output and diagnostics are the same bytes for any number of threads" {
	messy_boards >boards
	for format in -e -j -t -c; do
		exits 1 bash -c "camelot -T1 $format boards 2>&1"
		mv "$OUT" expected
		for threads in ${THREAD_COUNTS:-2 5 64}; do
			exits 1 bash -c "camelot -T$threads $format boards 2>&1"
			cmp "$OUT" expected
		done
	done
}

@test "line numbers are right on every thread, through a pipe and file after file" {
	messy_boards >boards
	exits 1 camelot -T4 boards - < <(cat boards)
	printf ' %s000\n' {boards,'<stdin>'}:{5,{1..6}{0,5},70} >expected
	cut -d: -f2,3 "$ERR" | cmp - expected
	cmp "$OUT" <(camelot -T1 boards boards 2>/dev/null)
}

@test "quick blocks behind a slow one keep their order and their line numbers" {
	{ deal 8000 8x8 63 && deal 3000 4x99 3 && deal 89000 8x8 63 && echo A0; } >part
	cat part part >boards
	exits 1 camelot -T3 boards
	complained 'boards:100001:1: *' 'boards:200002:1: *'
	cmp "$OUT" <(camelot -T1 boards 2>/dev/null)
}

@test "output that outgrows a worker's buffer keeps its order" {
	awk 'BEGIN { for (i = 0; i < 60000; i++) print "1x99:A1A" i % 99 + 1 }' >boards
	camelot -jt -T1 boards | cksum >expected
	camelot -jt -T3 boards | cksum | cmp - expected
}

@test "a coprocess is still answered at once when threads are running" {
	converse camelot -T4
	repeat 3000000 '\n' >&7
	for _ in 1 2 3 4 5 6; do
		say 'A1B2\n'
		hear 1
		say 'H8\n'
		hear 0
	done
	hang_up 0
}

@test "threads start only when there is work, and no more than were allowed" {
	need_plain_build
	[ -d /proc/self/task ] || skip "there is no /proc"
	converse camelot -T3
	say 'A1\n'
	hear 0
	same "$(threads_of "$PARTNER")" 1
	repeat 20000000 '\n' >&7
	say 'A1\n'
	hear 0
	same "$(threads_of "$PARTNER")" 3
	hang_up 0
}

@test "if no thread can start, one does the work" {
	deal 30000 8x8 63 >boards
	exits 0 camelot-faulty -T4 boards
	same "$(<"$ERR")" 'thread refused'
	camelot -T1 boards | cmp - "$OUT"
}

@test "a failed write ends the run while another thread waits for input" {
	[ -w /dev/full ] || skip "there is no /dev/full"
	converse bash -c 'exec camelot -T4 >/dev/full'
	repeat 3000000 '\n' >&7
	say 'A1\n'
	wait "$PARTNER" || status=$?
	same "$status" 2
}

@test "by default a long input gets a second thread, if there is a second processor" {
	deal 30000 8x8 63 >boards
	exits 0 camelot-faulty boards
	[ "$(getconf _NPROCESSORS_ONLN)" -gt 1 ] && expected='thread refused' || expected=
	same "$(<"$ERR")" "$expected"
}
