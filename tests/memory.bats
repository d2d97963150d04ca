load helpers

# stays_under MIB STATUS OPTION...: on two threads, with a reader that is slow to start.
stays_under() {
	local status=0
	launch measured camelot "${@:3}" 2>"$ERR" | { sleep 0.2 && tail -n 2 >"$OUT"; } || status=$?
	same "status $status" "status $2"
	[ "$(tail -n 1 "$ERR")" -lt $(($1 * 1024)) ] || same "$(tail -n 1 "$ERR") KiB" "under $1 MiB"
}

@test "a line of 300 MB is skipped in constant memory" {
	need_plain_build
	stays_under 16 1 -T2 < <(head -c 300000000 /dev/zero && printf '\nA1B2\n')
	printed 'error\n1\n'
}

@test "plain 8x8 runs stay under 16 MiB" {
	need_plain_build
	stays_under 16 0 -T2 < <(deal 1000000 8x8 63)
}

@test "8x8 runs stay under 32 MiB in every format" {
	need_plain_build
	{ deal 20000 8x8 63 && repeat 1048000 ' ' && echo && repeat 1048000 ' '; } >boards
	for format in -e -j -t -jt -d -i -jm; do stays_under 32 0 -T2 $format boards; done
	stays_under 32 1 -T2 -c boards
}

@test "boards of any size stay under 64 MiB" {
	need_plain_build
	for size in 26x99 4x99 26x4 8x8 26x30; do deal 150 $size 2573; done >boards
	for format in -e -jt -d -m -im -jm; do stays_under 64 0 -T2 $format boards; done
}
