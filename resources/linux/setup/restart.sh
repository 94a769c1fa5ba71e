# The launcher tells the app what this file held at its start. Once it holds something else, the app restarts at rest.
RESTART_FILE=/run/dgitl-kiosk-restart
MAX_WAIT_SECONDS=1800

service_says() { systemctl show --value --property "$1" dgitl-kiosk; }

ask_for_restart() {
  mkdir -p "$root/run"
  cat /proc/sys/kernel/random/uuid >"$root$RESTART_FILE"
}

restart() {
  ask_for_restart
  if [ $wait = no ] || ! is_running; then return; fi

  deadline=$(($(date +%s) + MAX_WAIT_SECONDS))
  while [ "$(date +%s)" -lt $deadline ]; do
    case $(service_says ActiveState) in
      inactive | failed) echo 'The kiosk service is not running.' && return ;;
      active) if session_has $RESTART_FILE; then return; fi ;;
    esac
    sleep 2
  done
  echo 'The kiosk has not come back yet. It is still in use, or it cannot start.' >&2
  return 1
}
