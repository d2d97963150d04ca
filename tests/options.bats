load helpers

# misused COMPLAINT ARGUMENT...
misused() {
	exits 2 camelot "${@:2}" && printed '' && complained "$1"
}

@test "--help is short and has an example" {
	exits 0 camelot --help
	complained
	grep -q 'echo D4A3A8H1H8 | camelot' "$OUT"
	awk 'length > 80 || NR > 32 { exit 1 }' "$OUT"
}

@test "--version names the version and the kernel" {
	camelot --version | paste -sd ' ' - | grep -Ex 'camelot [0-9]+\.[0-9]+\.[0-9]+ kernel: (avx2|portable)'
	same "$(CAMELOT_KERNEL=portable camelot -V | sed 1d)" 'kernel: portable'
}

@test "a processor with AVX2 gets its kernel, and one without still gets answers" {
	need_plain_build
	need qemu-x86_64
	[ "$(uname -m)" = x86_64 ] || skip "this is no x86-64 build"
	program=$(command -v camelot)
	same "$(qemu-x86_64 -cpu max "$program" -V | sed 1d)" 'kernel: avx2'
	same "$(qemu-x86_64 -cpu Nehalem "$program" -V | sed 1d)" 'kernel: portable'
	{ deal 500 8x8 63 && deal 50 26x30 50; } >boards
	qemu-x86_64 -cpu Nehalem "$program" -e boards | cmp - <(reference <boards | cut -f1,2)
}

@test "-h and -V go with anything" {
	camelot -d -j --bogus -T 0 -h missing | cmp - <(camelot --help)
	camelot -g x -c -V | cmp - <(camelot --version)
}

@test "two options go together exactly when a synopsis has both" {
	synopses='dmuTf dmsTf jmuTf jmsTf imuTf imsTf ejtuTf ejtsTf duTf dsTf cjsT pu ps gkprs gaprs'
	spell() { case $1 in s) echo s5x5 ;; p) echo pline ;; [Tgkr]) echo "${1}1" ;; *) echo "$1" ;; esac; }
	for pair in {e,j,t,d,u,s,T,f,c,p,g,k,r,a,i,m}{e,j,t,d,u,s,T,f,c,p,g,k,r,a,i,m}; do
		[[ ${pair:0:1} < ${pair:1} ]] || continue
		expected=refused
		for synopsis in $synopses; do
			[[ $synopsis == *${pair:0:1}* && $synopsis == *${pair:1}* ]] && expected=allowed
		done
		[[ $pair == *[kra]* && $pair != *g* ]] && expected=refused
		camelot "-$(spell "${pair:0:1}")" "-$(spell "${pair:1}")" >/dev/null 2>said || true
		grep -Eq 'cannot be used with|goes only with' said && got=refused || got=allowed
		same "$pair $got" "$pair $expected"
	done
}

@test "--map takes a trace only in JSON, and never an echo" {
	exits 0 camelot -mjt
	misused '--map cannot be used with --trace*' -mt
	misused '--map cannot be used with --echo' -mje
}

@test "--generate with --usaco points to the format that writes such boards" {
	misused '--generate cannot be used with --usaco *--print=judge*' -g 3 -u
}

@test "--help groups the options by job" {
	same "$(camelot --help | awk '/:$/ { printf "%s ", $1 } /^  -[scdg],/ { printf "%s ", $1 }')" \
		'Solve: -s, Show: -d, Check -c, Make -g, About: '
}

@test "--files and --generate take no operand" {
	misused "--files takes no file, but got 'x'" -f x
	misused "--generate takes no file, but got '-'" -g 1 -
}

@test "unknown options and missing or unwanted values" {
	misused 'unknown option -x *' -ex
	misused 'unknown * --bogus *' --bogus
	misused '*ambiguous* --t *' --t
	misused '--size needs a value: COLSxROWS *' -s
	misused '--threads needs a value*' --threads
	misused '--json takes no value*' --json=1
}

@test "bad values name the option and its range" {
	for bad in -1 0 65 x 1x '' ' 1' +1 1.5; do misused '--threads * 1 to 64,*' -T "$bad"; done
	for bad in -1 18446744073709551616 ten 1e3; do
		misused '--generate * 0 to 18446744073709551615,*' -g "$bad"
		misused '--seed * 0 to 18446744073709551615,*' -g 1 -r "$bad"
	done
	for bad in -1 64 0-64 5-3 3- x 1-2-3 4294967297; do
		misused '--knights * 0 to 63 on 8x8,*' -g 1 -k "$bad"
	done
	misused '--knights * 0 to 8 on 3x3,*' -g 1 -k 9 -s 3x3
	for bad in 0x1 27x27 1x100 8 8x x8 -8x8 8x8: ''; do misused "--size * 1x1 to 26x99, not '$bad'" -s "$bad"; done
	misused '--size *swap*' -s 30x26
	misused '--print takes line, usaco, judge, draw or image*' -p json
}

@test "the last of a repeated option wins" {
	answers 'A1\n' '3x4:A1\t0\n' -s bad -e -s 5x5 -e --size 3x4
}

@test "options may follow operands, and -- ends them" {
	echo A1 >./-e
	answers '' 'A1\t0\n' ./-e -e
	answers '' '0\n' -- -e
}

@test "an unwanted value is named where getopt_long takes it for a missing one" {
	exits 2 camelot-openbsd --json=1
	complained '--json takes no value*'
}
