# Bash completion for camelot(1). It uses the bash-completion package if that is loaded.
# shellcheck disable=SC2034,SC2207 # _init_completion sets these, and the offers are split on purpose
_camelot_files() {
	if declare -F _filedir >/dev/null; then
		_filedir
	else
		local IFS=$'\n'
		COMPREPLY=($(compgen -f -- "$cur"))
		compopt -o filenames 2>/dev/null # bash 3 has no compopt.
	fi
}

_camelot() {
	local cur=${COMP_WORDS[COMP_CWORD]} prev=${COMP_WORDS[COMP_CWORD - 1]} words cword split offers
	if declare -F _init_completion >/dev/null; then
		_init_completion -s || return
	elif [[ $cur == = ]]; then # COMP_WORDS has each "=" as a word of its own.
		cur=
	elif [[ $prev == = ]]; then
		prev=${COMP_WORDS[COMP_CWORD - 2]}
	fi

	if [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " == *' -- '* ]]; then
		_camelot_files
		return
	fi
	[[ $prev == --* || $prev != -*[gkprsT]?* ]] || prev= # That option has its value already.
	case $prev in
	--print | -p | -[!-]*p) offers='line usaco judge draw image' ;;
	--size | -s | -[!-]*s) offers='8x8 26x30 26x40 26x99' ;;
	--generate | --knights | --seed | --threads | -[gkrT] | -[!-]*[gkrT]) return ;;
	*)
		if [[ $cur != -* ]]; then
			_camelot_files
			return
		fi
		offers='-a --adversarial -c --check -d --draw -e --echo -f --files -g --generate=
			-h --help -i --image -j --json -k --knights= -m --map -p --print= -r --seed= -s --size=
			-T --threads= -t --trace -u --usaco -V --version'
		;;
	esac
	COMPREPLY=($(compgen -W "$offers" -- "$cur"))
	[[ ${COMPREPLY-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -F _camelot camelot
