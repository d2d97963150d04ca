# A file that camelot -f or camelot-test --keep replaces keeps exactly its rights.
load helpers
load tester

need_acls() {
	need setfacl
	touch probe
	setfacl -m u:1234:r probe || skip "${1:-this file system has no ACLs}"
	rm probe
}

need_renames() {
	[ "$(uname)" = Linux ] || skip "an old file is renamed over only on Linux"
	need_acls "this file system has no ACLs, so an old file is never renamed over"
}

# The mode, the owner and the group of CAMELOT.OUT.
rights() {
	# shellcheck disable=SC2012 # stat differs between systems
	ls -ln CAMELOT.OUT | awk '{ print substr($1, 1, 10), $3, $4 }'
}

# old_file [OWNER:GROUP]: it is longer than the new output, so that a remnant would show.
old_file() {
	rm -f CAMELOT.OUT
	echo 'the old output' >CAMELOT.OUT
	[ -z "${1:-}" ] || chown "$1" CAMELOT.OUT
	echo A1B2 >CAMELOT.IN
}

# replace_by filter|tester [WRAPPER...]: has that program write CAMELOT.OUT, and leave no other file.
replace_by() {
	case $1 in
	filter) "${@:2}" camelot -f && same "$(<CAMELOT.OUT)" 1 ;;
	tester) exits 1 "${@:2}" camelot-test -u -s 1x1 -n 1 -k CAMELOT.OUT false && same "$(<CAMELOT.OUT)" $'1 1\nA 1\nA 1' ;;
	esac
	same "$(echo .camelot-*)" '.camelot-*'
}

# is_renamed yes|no COMMAND...: whether the command puts another file in the place of CAMELOT.OUT.
is_renamed() {
	local before renamed=yes
	before=$(ls -i CAMELOT.OUT)
	"${@:2}"
	[ "$(ls -i CAMELOT.OUT)" != "$before" ] || renamed=no
	same "renamed: $renamed" "renamed: $1"
}

@test "its owner, group, mode and ACL stay, whoever writes it and whatever its directory hands down" {
	need_root
	need setpriv
	need_acls
	setfacl -d -m u:5678:rw .
	# Root stands in for other users by giving up the right to set any owner, or any file's mode.
	for writer in '' --bounding-set=-chown '--bounding-set=-chown --groups=4321' --bounding-set=-fowner; do
		for owner in 0:0 0:4321 1234:4321; do
			for acl in g::r,o::- g::-,o::r g::r,o::r,u:1234:- g::-,o::-,u:1234:rw,u:0:rw; do
				for program in filter tester; do
					echo "$program, $writer, $owner, $acl"
					old_file $owner
					setfacl --set u::rw,$acl CAMELOT.OUT
					before=$(getfacl -n CAMELOT.OUT)
					# shellcheck disable=SC2086 # several words
					replace_by $program setpriv $writer
					same "$(getfacl -n CAMELOT.OUT)" "$before"
				done
			done
		done
	done
}

@test "a new file gets the rights that its directory hands down, as from a shell" {
	need_acls
	setfacl -d -m u:5678:rw,o::- .
	umask 022
	echo A1B2 >CAMELOT.IN
	for program in filter tester; do
		rm -f CAMELOT.OUT
		replace_by $program
		same "$(getfacl -cn CAMELOT.OUT)" "$(getfacl -cn CAMELOT.IN)"
	done
}

@test "it is renamed where a new file can take its owner and group, and otherwise copied" {
	need_root
	need setpriv
	need_renames
	for program in filter tester; do
		old_file 1234:4321
		chmod 640 CAMELOT.OUT
		is_renamed yes replace_by $program
		is_renamed no replace_by $program setpriv --bounding-set=-chown
		same "$(rights)" '-rw-r----- 1234 4321'
	done
}

@test "an ACL that a new file cannot take is a reason to copy" {
	need_acls
	old_file
	setfacl -m u:1234:- CAMELOT.OUT
	before=$(getfacl CAMELOT.OUT)
	is_renamed no camelot-faulty -f
	same "$(<CAMELOT.OUT) $(getfacl CAMELOT.OUT)" "1 $before"
}

# is_copied_into FAULT...: the very same file gets the output, and keeps the rights that it really has.
is_copied_into() {
	local before
	before=$(rights)
	is_renamed no env "$@" camelot-faulty -f
	same "$(<CAMELOT.OUT) $(rights) $(echo .camelot-*)" "1 $before .camelot-*"
}

@test "a file that merely has no ACL is renamed over" {
	need_renames
	old_file
	chmod 664 CAMELOT.OUT
	before=$(rights)
	is_renamed yes camelot-faulty -f
	same "$(<CAMELOT.OUT) $(rights)" "1 $before"
}

@test "a mount without ACLs is a reason to copy, whether it says so at once or only when one is removed" {
	for fault in FAULT_NO_ACLS=1 FAULT_HIDE_ACLS=1; do
		old_file
		chmod 664 CAMELOT.OUT
		is_copied_into $fault
	done
}

@test "so an ACL that only its server sees is kept" {
	need_acls
	old_file
	chmod 600 CAMELOT.OUT
	setfacl -m u:2002:rw CAMELOT.OUT
	acl=$(getfacl -n CAMELOT.OUT)
	is_copied_into FAULT_HIDE_ACLS=1
	same "$(getfacl -n CAMELOT.OUT)" "$acl"
}

@test "and so are an owner and a group that only its server sees" {
	need_root
	for owner in 1234:0 0:4321; do
		old_file $owner
		is_copied_into FAULT_HIDE_ACLS=1 FAULT_ONE_OWNER=1
	done
}

@test "and so is the mode, where that mount shows every file as private" {
	old_file
	chmod 664 CAMELOT.OUT
	is_copied_into FAULT_HIDE_ACLS=1 FAULT_ONE_MODE=600
}

@test "a file system that shows one mode for every file is a reason to copy, even if it has ACLs" {
	for mode in 755 700; do
		old_file
		chmod 600 CAMELOT.OUT
		is_copied_into FAULT_ONE_MODE=$mode
	done
}

@test "a file that its owner cannot read is copied into, if the rename is refused" {
	need_root
	need setpriv
	old_file
	chmod 200 CAMELOT.OUT
	before=$(rights)
	FAULT_RENAME=1 setpriv --bounding-set=-dac_override,-dac_read_search camelot-faulty -f
	same "$(<CAMELOT.OUT) $(rights)" "1 $before"
}

@test "such a file cannot be read back, so it is trusted, and keeps its mode when it is renamed over" {
	need_root
	need setpriv
	need_renames
	old_file
	chmod 200 CAMELOT.OUT
	before=$(rights)
	for program in filter tester; do
		is_renamed yes replace_by $program setpriv --bounding-set=-dac_override,-dac_read_search
		same "$(rights)" "$before"
	done
}
