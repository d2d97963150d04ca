# Bash completion for camelot(1). It needs the bash-completion package.
# shellcheck disable=SC2034,SC2207 # _init_completion sets these, and no offer holds a space
_camelot() {
	local cur prev words cword split offers
	_init_completion -s || return

	if [[ " ${words[*]:1:cword-1} " == *' -- '* ]]; then
		_filedir
		return
	fi
	case $prev in
	--print | -p | -[!-]*p) offers='line usaco' ;;
	--size | -s | -[!-]*s) offers='8x8 26x30 26x40 26x99' ;;
	--generate | --knights | --seed | --threads | -[gkrT] | -[!-]*[gkrT]) return ;;
	*)
		if [[ $cur != -* ]]; then
			_filedir
			return
		fi
		offers='-a --adversarial -c --check -d --draw -e --echo -f --files -g --generate=
			-h --help -i --image -j --json -k --knights= -m --map -p --print= -r --seed= -s --size=
			-T --threads= -t --trace -u --usaco -V --version'
		;;
	esac
	COMPREPLY=($(compgen -W "$offers" -- "$cur"))
	[[ ${COMPREPLY-} != *= ]] || compopt -o nospace
}

complete -F _camelot camelot
