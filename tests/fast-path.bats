# The fast path gives the same answers as the slow one, so only a spy can tell which was taken.
load helpers

# slow_steps OPTION...: what the spy saw, as counts.
slow_steps() {
	camelot-spied -T1 "$@" 2>&1 >/dev/null | sort | uniq -c | awk '{ printf "%s %s;", $1, $2 }'
}

@test "ordinary lines reach neither the line parser nor a board of their own" {
	deal 1000 8x8 63 >clean
	tr A-H a-h <clean | sed $'s/$/\r/' >lower-crlf
	sed 's/\([1-8]\)\([A-H]\)/\1,\2/g' clean >commas
	for kernel in best portable; do
		for format in -T1 -e -j; do
			same "$(CAMELOT_KERNEL=$kernel slow_steps $format clean lower-crlf commas)" ''
		done
	done
	same "$(slow_steps -t clean)" '1000 unpacked;'
}

@test "an unusual line costs only itself" {
	{ deal 300 8x8 7 && echo 'A1B2 # note' && deal 300 8x8 7; } >boards
	same "$(slow_steps boards)" '1 parsed;'
}
