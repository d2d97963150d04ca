# Bash completion for camelot-test(1). It needs the bash-completion package.
# shellcheck disable=SC2034,SC2207 # _init_completion sets these, and no offer holds a space
_camelot_test() {
	local cur prev words cword split offers place
	_init_completion -s || return

	# COMP_WORDS has each "=" as a word of its own.
	for ((place = 1; place <= COMP_CWORD; place++)); do
		case ${COMP_WORDS[place]} in
		--boards | --count | --keep | --limit | --seed | --size | -[bklnrs] | -[!-]*[bklnrs] | =)
			[[ ${COMP_WORDS[place + 1]-} == = ]] || ((place++))
			;;
		-*) ;;
		*)
			_command_offset $place
			return
			;;
		esac
	done
	case $prev in
	--boards | --keep | -[bk] | -[!-]*[bk])
		_filedir
		return
		;;
	--size | -s | -[!-]*s) offers='8x8 26x30 26x40 26x99' ;;
	--count | --limit | --seed | -[lnr] | -[!-]*[lnr]) return ;;
	*)
		offers='-a --all -b --boards= -h --help -j --json -k --keep= -l --limit= -n --count=
			-r --seed= -s --size= -u --usaco -V --version'
		;;
	esac
	COMPREPLY=($(compgen -W "$offers" -- "$cur"))
	[[ ${COMPREPLY-} != *= ]] || compopt -o nospace
}

complete -F _camelot_test camelot-test
