# A file that camelot -f or camelot-test --keep replaces lets no one new in.
load helpers
load tester

need_acls() {
	need setfacl
	touch probe
	setfacl -m u:1234:r probe || skip "this file system has no ACLs"
}

# The mode, the owner and the group of CAMELOT.OUT.
rights() {
	# shellcheck disable=SC2012 # stat differs between systems
	ls -ln CAMELOT.OUT | awk '{ print substr($1, 1, 10), $3, $4 }'
}

# old_file OWNER:GROUP MODE
old_file() {
	rm -f CAMELOT.OUT
	echo old >CAMELOT.OUT
	chown "$1" CAMELOT.OUT
	chmod "$2" CAMELOT.OUT
}

# replace_by filter|tester [WRAPPER...]: has that program write CAMELOT.OUT.
replace_by() {
	echo A1B2 >CAMELOT.IN
	case $1 in
	filter) exits 0 "${@:2}" camelot -f ;;
	tester) exits 1 "${@:2}" camelot-test -k CAMELOT.OUT echo 99 ;;
	esac
	run ! grep old CAMELOT.OUT
}

@test "it keeps its owner and its group" {
	need_root
	for program in filter tester; do
		for owner in 0 1234; do
			old_file $owner:4321 640
			replace_by $program
			same "$(rights)" "-rw-r----- $owner 4321"
		done
	done
}

@test "it keeps a group of the caller's, even if it cannot keep its owner" {
	need_root
	need setpriv
	old_file 1234:4321 660
	replace_by filter setpriv --bounding-set=-chown --groups=4321
	same "$(rights)" '-rw-rw---- 0 4321'
}

@test "if it cannot keep its group, the new group gets no rights, and the old one gains none" {
	need_root
	need setpriv
	for program in filter tester; do
		for modes in 640/-rw------- 664/-rw----r-- 604/-rw-------; do
			old_file 0:4321 "${modes%/*}"
			replace_by $program setpriv --bounding-set=-chown
			same "$(rights)" "${modes#*/} 0 $(id -g)"
		done
	done
}

@test "it keeps its ACL, and takes none from its directory" {
	need_acls
	setfacl -d -m u:5678:rw .
	for program in filter tester; do
		for acl in u::rw,u:1234:rw,g::-,o::- u::rw,g::r,o::-; do
			echo old >CAMELOT.OUT
			setfacl --set $acl CAMELOT.OUT
			getfacl CAMELOT.OUT >before
			replace_by $program
			getfacl CAMELOT.OUT | diff before -
		done
	done
}

@test "if it cannot keep its ACL, the group gets no rights" {
	need_acls
	echo A1B2 >CAMELOT.IN
	echo old >CAMELOT.OUT
	setfacl --set u::rw,u:1234:rw,g::-,o::- CAMELOT.OUT
	exits 0 camelot-faulty -f
	matches "$(<CAMELOT.OUT) $(rights)" '1 -rw------- *'
}
