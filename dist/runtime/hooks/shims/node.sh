pg_option="--require \"$pg_home/preload.cjs\""
case ${NODE_OPTIONS-} in
  *"$pg_option"*) ;;
  *) export NODE_OPTIONS="$pg_option${NODE_OPTIONS:+ $NODE_OPTIONS}" ;;
esac

case " $* $NODE_OPTIONS " in
  # Under the permission model Node would refuse to read the hook, and stop.
  *' --permission '* | *' --experimental-permission '*)
    NODE_OPTIONS=${NODE_OPTIONS%%"$pg_option"*}${NODE_OPTIONS#*"$pg_option"}
    ;;
  *' --test-coverage-'*)
    if [ -f "$pg_home/selection.json" ]; then
      for pg_argument; do
        shift
        case $pg_argument in
          --test-coverage-lines=* | --test-coverage-branches=* | --test-coverage-functions=*) ;;
          *) set -- "$@" "$pg_argument" ;;
        esac
      done
    fi
    ;;
esac
exec node "$@"
