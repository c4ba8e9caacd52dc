#!/bin/bash
# Runs one command in a plain copy, and ends all that it started, also when our caller is killed. Suits bash 3.2.
# Arguments: LAUNCH_SCRIPT OUTPUT_PIPE MARK, where MARK is a NAME=VALUE that the command's environment holds.
# A line on standard input, or its end, stops the command. Standard error is the status channel.
launch=$1 output=$2 mark=$3
trap : PIPE

# Prints the processes that are the command's: those with its mark, and their descendants.
strays() {
  if [ ! -r /proc/$$/stat ]; then
    ps -axEww -o pid= -o command= | while read -r pid rest; do
      case " $rest " in *" $mark "*) [ "$pid" = $$ ] || [ "${rest#*"$0"}" != "$rest" ] || echo "$pid" ;; esac
    done
    return
  fi
  local file line born found=" $command " pairs= pair more=1 variable
  read -r line </proc/$$/stat
  set -- ${line##*) }
  born=${20}
  for file in /proc/[0-9]*; do
    read -r line <"$file/stat" || continue
    set -- ${line##*) }
    [ "${20}" -ge "$born" ] && [ "$1" != Z ] || continue
    pairs="$pairs ${file#/proc/}:$2"
    while IFS= read -rd '' variable; do
      [ "$variable" != "$mark" ] || found="$found${file#/proc/} "
    done <"$file/environ"
  done
  while [ "$more" ]; do
    more=
    for pair in $pairs; do
      case $found in *" ${pair%:*} "*) ;; *" ${pair#*:} "*) found="$found${pair%:*} " more=1 ;; esac
    done
  done
  echo "${found# $command }"
} 2>/dev/null

# A process may start another between the listing and the signal, so look again.
end_all() {
  local round pids
  kill -STOP -- -$command
  for round in 1 2 3 4 5; do
    pids=$(strays)
    kill -KILL -- $pids -$command
    [ "$pids" ] || break
  done
} 2>/dev/null

set -m # Gives the command a process group of its own.
"$BASH" "$launch" 3>&2 >"$output" 2>&1 </dev/null &
command=$!
{
  read -r
  end_all
} <&0 &
watcher=$!
set +m
wait $command
code=$?
echo "exit $code" >&2
kill -KILL $watcher
end_all
echo ended >&2
