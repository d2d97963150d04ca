# Bash completion for camelot-test(1). It uses the bash-completion package if that is loaded.
# shellcheck disable=SC2034,SC2207 # _init_completion sets these, and the offers are split on purpose
_camelot_test_files() {
	local IFS=$'\n'
	COMPREPLY=($(compgen -f -- "$cur"))
	compopt -o filenames 2>/dev/null # bash 3 has no compopt.
}

_camelot_test() {
	local cur=${COMP_WORDS[COMP_CWORD]} prev=${COMP_WORDS[COMP_CWORD - 1]} words cword split offers place
	local has_package=
	if declare -F _init_completion >/dev/null; then
		has_package=yes
		_init_completion -s || return
	elif [[ $cur == = ]]; then # COMP_WORDS has each "=" as a word of its own.
		cur=
	elif [[ $prev == = ]]; then
		prev=${COMP_WORDS[COMP_CWORD - 2]}
	fi

	for ((place = 1; place <= COMP_CWORD; place++)); do
		case ${COMP_WORDS[place]} in
		--boards | --count | --keep | --limit | --seed | --size | =) ;;
		--* | -*[bklnrs]?*) continue ;; # Any value is in the word itself.
		-*[bklnrs]) ;;
		-*) continue ;;
		*)
			if [[ $has_package ]]; then _command_offset $place; else _camelot_test_files; fi
			return
			;;
		esac
		[[ ${COMP_WORDS[place + 1]-} == = ]] || ((place++)) # This skips the option's value.
	done
	[[ $prev == --* || $prev != -*[bklnrs]?* ]] || prev= # That option has its value already.
	case $prev in
	--boards | --keep | -[bk] | -[!-]*[bk])
		_camelot_test_files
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
	[[ ${COMPREPLY-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -F _camelot_test camelot-test
