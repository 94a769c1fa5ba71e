# Whether each protection is in force on the running machine. Any user can ask: the staff panel does.
# The names are also in src/shared/contract/staff.ts.
PROTECTIONS='consoleKeys consoles powerKeys sysrq swap timeZone clock printSpool sticks sound screen watchdog'
X_SETTINGS=/etc/X11/xorg.conf.d/90-dgitl-kiosk.conf
CHOICES=/etc/default/dgitl-kiosk
CUPS_SETTINGS=/etc/cups/cupsd.conf
# No program that the checks run exits with this. systemctl does with 3 and 4.
NOT_PRESENT=77

is_masked() { [ "$(readlink "/etc/systemd/system/$1")" = /dev/null ]; }
is_installed() { cmp -s "$parts$1" "$1"; }
is_active() { systemctl is-active --quiet "$@"; }

# X and the session read their settings only as they start, so the session keeps a copy of what it started with.
session_has() { [ -s "$1" ] && cmp -s "$1" "/run/dgitl-kiosk/${1##*/}"; }

has_consoleKeys() { session_has $X_SETTINGS && grep -q '"DontVTSwitch" "on"' $X_SETTINGS; }
has_consoles() { is_masked getty@.service && is_masked autovt@.service && ! is_active 'getty@tty*.service'; }
has_powerKeys() {
  is_masked ctrl-alt-del.target &&
    is_installed /etc/systemd/system.conf.d/dgitl-kiosk.conf &&
    is_installed /etc/systemd/logind.conf.d/dgitl-kiosk.conf
}
has_sysrq() { [ "$(cat /proc/sys/kernel/sysrq)" = 0 ]; }
swap_is_off() { ! grep -q '^/' /proc/swaps; }
has_swap() { swap_is_off && is_masked swap.target && is_masked sleep.target; }
has_timeZone() {
  chosen=$(sed -n 's/^DGITL_TIME_ZONE=//p' $CHOICES)
  cmp -s /etc/localtime "/usr/share/zoneinfo/${chosen:-Europe/Bucharest}"
}
has_clock() { is_active systemd-timesyncd chrony ntpsec; }
spool_is_in_memory() { [ "$(findmnt -no FSTYPE /var/spool/cups)" = tmpfs ]; }
has_printSpool() {
  [ -f $CUPS_SETTINGS ] || return $NOT_PRESENT
  spool_is_in_memory || return 1
  for setting in PreserveJobFiles PreserveJobHistory; do
    grep -i "^ *$setting " $CUPS_SETTINGS | tail -n 1 | grep -qiw no || return 1
  done
}
has_sticks() {
  is_installed /etc/udev/rules.d/90-dgitl-kiosk-sticks.rules &&
    is_installed /etc/systemd/system/dgitl-kiosk-stick@.service &&
    ! grep -q ' /media/kiosk/[^ ]* [^ ]* rw' /proc/mounts
}
has_sound() {
  grep -q '^ *[0-9]' /proc/asound/cards || return $NOT_PRESENT
  amixer info || return 1
  # An HDMI output has neither control, so its volume is not ours to know.
  levels=$(for control in Master PCM; do amixer get $control; done | grep Playback) || return $NOT_PRESENT
  ! echo "$levels" | grep -q '\[off\]\|\[0%\]'
}
has_screen() { session_has $CHOICES; }
has_watchdog() {
  is_active dgitl-kiosk && systemctl show --value --property WatchdogUSec dgitl-kiosk | grep -q '^[1-9]'
}

check() {
  is_running || refuse 'Only a running machine can be checked.'
  status=0
  for name in $PROTECTIONS; do
    found=0
    "has_$name" >/dev/null 2>&1 || found=$?
    case $found in
      0) echo "$name ok" ;;
      "$NOT_PRESENT") echo "$name unused" ;;
      *) echo "$name off" && status=1 ;;
    esac
  done
  return $status
}
