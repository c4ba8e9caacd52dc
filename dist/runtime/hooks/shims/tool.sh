case " $* " in
  *' test '* | *' t '*)
    # The command's NODE_OPTIONS are meant for the project's Node, not for ours.
    if [ -x "$pg_node" ]; then
      PATCHGATE_NODE_OPTIONS=${NODE_OPTIONS-} NODE_OPTIONS='' exec "$pg_node" "$pg_home/shims/$pg_program.cjs" "$@"
    fi
    ;;
esac
exec "$pg_program" "$@"
