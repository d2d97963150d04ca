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
	sed 's/$/ /' clean >trailing && sed $'s/$/,;\t\r/' commas >>trailing
	sed 's/^/8x8:/' clean trailing >prefixed
	for kernel in best portable; do
		for format in -T1 -e -j; do
			same "$(CAMELOT_KERNEL=$kernel slow_steps $format clean lower-crlf commas trailing prefixed)" ''
		done
	done
	same "$(slow_steps -t clean)" '1000 unpacked;'
}

@test "an unusual line costs only itself" {
	{ deal 300 8x8 7 && echo 'A1B2 # note' && deal 300 8x8 7; } >boards
	same "$(slow_steps boards)" '1 parsed;'
}

@test "right counts are checked in batches, and a wrong one costs only itself" {
	deal 1000 8x8 63 | reference | cut -f1,2 >claims
	sed $'s/\t/ /; s/^/8x8:/; s/$/ \r/' claims >loose
	for format in -c -cj; do same "$(slow_steps $format claims loose)" ''; done
	sed $'500s/\t.*/\t999/' claims >one-wrong
	same "$(slow_steps -c one-wrong)" '1 unpacked;'
}

# A space before a line changes nothing, but keeps it from the fast path.
@test "lines that are nearly ordinary read as the line parser reads them" {
	for start in '' 8x8: 8X8: '8x8: ' 8x8:8x8: 8x9: 8; do
		for squares in '' A1 a1B2 A1A1 A1B2B2 A1B A1I2 'A1 B2' 'A1 B2 B2' 'A1,B2,A1' 'A1 B2,C3' 'A1B2 C3'; do
			for end in '' ' ' ',,' '\t;' ' \r' ' 0' '\t1' '\t1 ' ,1 ', 1' '\t001' '\t0001' '\t12' '\t123' \
				'\t1x' '\t1\tB2' '\t1\tH8' '\tB2\t1' ' #' '#' '\t-1' 1; do
				printf '%b\n' "$start$squares$end"
			done
		done
	done >lines
	for format in -e -j -t -c -cj; do
		sed 's/^/ /' lines | camelot $format 2>/dev/null | sed 's/,"column".*//' >expected || true
		for kernel in best portable; do
			CAMELOT_KERNEL=$kernel exits 1 camelot $format <lines
			sed 's/,"column".*//' "$OUT" | cmp - expected
		done
	done
}
