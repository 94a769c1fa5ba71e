# The first release cannot restart itself at rest, and its package restarts the kiosk at once. So on the way from it,
# or back to it, the package waits until nobody is using the kiosk and stops it until the install is over.
has_first_release() { ! grep -qs DGITL_RESTART_FILE /opt/dgitl-kiosk/launcher; }

is_at_rest() {
  log=/var/lib/dgitl-kiosk/.config/dgitl-kiosk/logs/audit.log
  # A page that fails at rest ends a visit that took no time, which does not count.
  last=$(grep -hsE '"event":"(visit\.(begun|ended)|terminal\.started)"' $log.1 $log | grep -v '"durationMs":0[,}]' | tail -n 1)
  case $last in
    *visit.begun*) false ;;
    *visit.ended*)
      # The last visit's print, or a filing still on its way, gets two minutes.
      ended_at=$(date +%s --date "$(echo "$last" | sed 's/.*"time":"\([^"]*\)".*/\1/')" || echo 0)
      age=$(($(date +%s) - ended_at))
      [ "${age#-}" -ge 120 ]
      ;;
  esac
}

kiosk_runs() { [ -d /run/systemd/system ] && systemctl is-active --quiet dgitl-kiosk; }

pause_kiosk() {
  kiosk_runs || return 0
  echo 'Waiting until nobody is using the kiosk...'
  while kiosk_runs && ! is_at_rest; do sleep 1; done
  systemctl stop dgitl-kiosk
  # An install that fails puts the old package back, and then that one is started.
  systemd-run --quiet --collect sh -c \
    'until dpkg --status dgitl-kiosk | grep -q "^Status: .* installed"; do sleep 2; done; systemctl start dgitl-kiosk'
}
