#!/bin/bash
# Runs one command in an overlay. This script is privileged, so the command and its environment never reach it.
# Arguments: RUN_FOLDER NETWORK OPEN_FILES OUTPUT_PIPE DROP_PRIVILEGES...
# A line on standard input stops the command; its end drops the run's folder. Standard error is the status channel.
PATH=/usr/sbin:/usr/bin:/sbin:/bin
run=$1 network=$2 open_files=$3 output=$4
trap : PIPE

if [ $$ != 1 ]; then
  [ "$network" = host ] || own_network=--net
  unshare --mount --pid --ipc ${own_network-} --fork --kill-child "$BASH" "$0" "$@"
  echo ended >&2
  while read -r; do :; done
  # The kernel leaves folders here that only a privileged process can remove.
  exec rm -rf --one-file-system -- "$run"
fi

set -e
shift 4
cd "$run"
exec >"$output"
ulimit -n "$open_files" 2>/dev/null || :
mount --no-mtab --no-canonicalize --all --fstab fstab
[ "$network" = host ] || ip link set lo up
cd root
pivot_root . .
umount --no-mtab --no-canonicalize --lazy .
cd /

# From here on only builtins: the command can replace any program.
set +e -m # Without job control, background jobs ignore SIGINT.
"$@" "$BASH" "$run/shared/launch.sh" 3>&2 2>&1 </dev/null &
command=$!
{
  read -r
  kill -KILL -1
} <&0 &
set +m
wait $command
echo "exit $?" >&2
if [ "$network" != host ]; then
  for counters in /proc/net/snmp /proc/net/snmp6; do
    [ ! -r $counters ] || echo "$(<$counters)" >&2
  done
fi
# The kernel ends every process of the namespace with this one.
