# Each shell is asked what it would make of a command line that ends in a tab.
load helpers

for BASH_COMPLETION in {/opt/homebrew,/usr/local,/usr/pkg,/usr}/share/bash-completion/bash_completion; do
	[ ! -r "$BASH_COMPLETION" ] || break
done

# completes KEYS ARGUMENTS: types the keys and a tab into SHELL_COMMAND, and sees what PROGRAM gets.
completes() {
	mkdir -p bin
	printf '#!/bin/sh\necho "$*" >completed\n' >"bin/$PROGRAM"
	chmod +x "bin/$PROGRAM"
	rm -f completed
	HOME=$PWD TERM=dumb PATH=$PWD/bin:$PATH converse launch terminal "${SHELL_COMMAND[@]}"
	eventually test -e ready
	say "$PROGRAM $1\t\nexit\n"
	hang_up 0
	rm ready
	same "$(<completed)" "$2"
	same "$(grep -a 'not found' "$OUT")" ''
}

completes_everything() {
	touch boards.txt
	PROGRAM=camelot
	completes --dr --draw
	completes '--pri\tus' --print=usaco
	completes '-p li' '-p line'
	completes '-p ju' '-p judge'
	completes '-p im' '-p image'
	completes '-us 26x3' '-us 26x30'
	completes '-e boa' '-e boards.txt'
	touch ./--drop
	completes '-- --dr' '-- --drop'
	completes '--threads boa' '--threads boa'

	touch solver && chmod +x solver
	PROGRAM=camelot-test
	completes --us --usaco
	completes '-u --size=26x3' '-u --size=26x30'
	completes '-n 5 --limit=1 ./sol' '-n 5 --limit=1 ./solver'
	completes '--boards=boa' --boards=boards.txt
	completes '-uk boa' '-uk boards.txt'
	completes '-k boards.txt ./sol' '-k boards.txt ./solver'
	completes '-kcamelot.in ./so' '-kcamelot.in ./solver'
	completes '-ubtests --li\t1' '-ubtests --limit=1'
	completes '-u cat boa' '-u cat boards.txt'
	completes './solver --us' './solver --us'
}

@test "bash" {
	[ -r "$BASH_COMPLETION" ] || skip "bash-completion is not installed"
	((BASH_VERSINFO[0] > 3)) || skip "bash-completion needs bash 4"
	echo ". $BASH_COMPLETION; . '$ROOT/completions/camelot.bash'; . '$ROOT/completions/camelot-test.bash'; touch ready" >rc
	SHELL_COMMAND=(bash --rcfile rc -i)
	completes_everything
}

@test "bash without the bash-completion package" {
	echo ". '$ROOT/completions/camelot.bash'; . '$ROOT/completions/camelot-test.bash'; touch ready" >rc
	echo "unset -f _init_completion _filedir _command_offset" | cat - rc >bare-rc # The system may load it.
	SHELL_COMMAND=(bash --rcfile bare-rc -i)
	((BASH_VERSINFO[0] > 3)) || skip "bash 3 puts a space after --print="
	completes_everything
}

@test "zsh" {
	need zsh
	echo "fpath+=('$ROOT/completions'); autoload compinit; compinit -u; touch ready" >.zshrc
	SHELL_COMMAND=(zsh -d -i)
	completes_everything
}

@test "fish" {
	need fish
	touch boards.txt
	offers() {
		HOME=$PWD fish --no-config -c "source '$ROOT/completions/$PROGRAM.fish'; complete -C '$PROGRAM $1'" |
			cut -f1
	}
	PROGRAM=camelot
	same "$(offers --dr)" --draw
	same "$(offers --print=us)" --print=usaco
	same "$(offers '-p li')" line
	same "$(offers '-s 26x3')" 26x30
	same "$(offers '-e boa')" boards.txt
	same "$(offers '--threads boa')" ''

	touch solver && chmod +x solver
	PROGRAM=camelot-test
	same "$(offers --us)" --usaco
	same "$(offers '-n 5 ./sol')" ./solver
	same "$(offers '--keep boa')" boards.txt
	same "$(offers '-b boards.txt ./sol')" ./solver
	same "$(offers '-u cat boa')" boards.txt
	same "$(offers './solver --us')" ''
}
