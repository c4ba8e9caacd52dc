# Stands in for a program on the PATH, so that a command which sets our variables itself keeps the hooks.
pg_program=${0##*/}

# Taking the shims off the PATH rules out a loop with a version manager's shims.
PATH=:$PATH:
while :; do
  case $PATH in
    *":$pg_home/bin:"*) PATH=${PATH%%":$pg_home/bin:"*}:${PATH#*":$pg_home/bin:"} ;;
    *) break ;;
  esac
done
PATH=${PATH#:}
PATH=${PATH%:}

# A runner turns the hooks off for the processes that its tests start.
[ "${PATCHGATE_HOOKS-}" = "$pg_home" ] || exec "$pg_program" "$@"
