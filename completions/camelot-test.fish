# Prints the words from the command on, and fails if there are none yet.
function __camelot_test_command
    set -l words (commandline -opc)
    argparse -s a/all b/boards= h/help j/json k/keep= l/limit= n/count= r/seed= s/size= u/usaco V/version -- $words[2..] 2>/dev/null
    and set -q argv[1]
    and string escape -- $argv
end

set -l early 'not __camelot_test_command >/dev/null'
complete -c camelot-test -n $early -s a -l all -d 'Go on after a failure, and score every board'
complete -c camelot-test -n $early -s b -l boards -rF -d 'Try these boards instead'
complete -c camelot-test -n $early -s h -l help -d 'Show help'
complete -c camelot-test -n $early -s j -l json -d 'Write one JSON object in place of the report'
complete -c camelot-test -n $early -s k -l keep -rF -d 'Save the failing input'
complete -c camelot-test -n $early -s l -l limit -x -d 'Seconds for one run'
complete -c camelot-test -n $early -s n -l count -x -d 'Boards to try'
complete -c camelot-test -n $early -s r -l seed -x -d 'Try other boards'
complete -c camelot-test -n $early -s s -l size -x -a '8x8 26x30 26x40 26x99' -d 'The largest board'
complete -c camelot-test -n $early -s u -l usaco -d 'The program solves the USACO form'
complete -c camelot-test -n $early -s V -l version -d 'Show the version and the kernel'
complete -c camelot-test -f -a '(complete --do-complete=(string join " " -- (__camelot_test_command) (commandline -ct)))'
