case :${PYTHONPATH-} in
  *":$pg_home/python"*) ;;
  *) export PYTHONPATH="$pg_home/python${PYTHONPATH:+:$PYTHONPATH}" ;;
esac
exec "$pg_program" "$@"
