# The commands lock and unlock. Files that take no option are in the folder `etc` beside this one.
# Login prompts, Ctrl+Alt+Del and sleep.
MASKED='getty@.service autovt@.service ctrl-alt-del.target sleep.target'

check_choices() {
  case $rotate in
    normal) touch_matrix='' ;;
    left) touch_matrix='0 -1 1 1 0 0 0 0 1' ;;
    right) touch_matrix='0 1 0 -1 0 1 0 0 1' ;;
    inverted) touch_matrix='-1 0 1 0 -1 1 0 0 1' ;;
    *) refuse '--rotate takes normal, left, right or inverted.' ;;
  esac
  case $volume in [1-9] | [1-9][0-9] | 100) ;; *) refuse '--volume takes a number from 1 to 100.' ;; esac
  case $time_server in *[!A-Za-z0-9.:-]*) refuse '--time-server takes one host name or address.' ;; esac
  case $time_zone in *[!A-Za-z0-9/_+-]*) refuse '--time-zone takes a name such as Europe/Bucharest.' ;; esac
  [ -f "$root/usr/share/zoneinfo/$time_zone" ] || [ -f "/usr/share/zoneinfo/$time_zone" ] ||
    refuse "There is no time zone $time_zone."
}

# Set in the server, these also reach a keyboard or a touch screen that is plugged in later.
x_settings() {
  cat <<END
Section "ServerFlags"
  Option "DontVTSwitch" "on"
  Option "DontZap" "on"
EndSection
Section "InputClass"
  Identifier "dgitl-kiosk keyboards"
  MatchIsKeyboard "on"
  Option "XkbLayout" "ro"
  Option "XkbVariant" ""
  Option "XkbOptions" "srvrkeys:none"
EndSection
END
  [ -z "$touch_matrix" ] || cat <<END
Section "InputClass"
  Identifier "dgitl-kiosk touch"
  MatchDriver "libinput"
  Option "CalibrationMatrix" "$touch_matrix"
EndSection
END
}

write_settings() {
  write_disk_settings
  for path in $(cd "$parts" && find etc -type f | sort); do put "/$path" "$(cat "$parts/$path")"; done
  for unit in $MASKED; do link "$UNITS/$unit" /dev/null; done
  put $X_SETTINGS "$(x_settings)"
  put $CHOICES "# Written by dgitl-kiosk-setup lock.
DGITL_ROTATE=$rotate
DGITL_POINTER=$pointer
DGITL_VOLUME=$volume
DGITL_TIME_ZONE=$time_zone"

  link /etc/localtime "/usr/share/zoneinfo/$time_zone"
  put /etc/timezone "$time_zone"
  put /etc/systemd/timesyncd.conf.d/dgitl-kiosk.conf "[Time]${time_server:+
NTP=$time_server}"
  if [ -f "$root/lib/systemd/system/systemd-timesyncd.service" ]; then
    link $UNITS/sysinit.target.wants/systemd-timesyncd.service /lib/systemd/system/systemd-timesyncd.service
  fi
  link $UNITS/multi-user.target.wants/dgitl-kiosk.service /lib/systemd/system/dgitl-kiosk.service
}

reload_services() {
  udevadm control --reload
  if has_changed logind; then systemctl try-restart systemd-logind; fi
  if has_changed timesyncd; then systemctl try-restart systemd-timesyncd; fi
}

# Also mends what someone has changed by hand since the last time.
put_in_force() {
  keep_off_disk
  if [ -n "$changes" ]; then reload_services; fi
  if ! has_sysrq; then echo 0 >/proc/sys/kernel/sysrq && changed 'SysRq is off'; fi
  if ! has_clock && systemctl start systemd-timesyncd; then changed 'the clock is kept'; fi
  if has_changed sticks.rules; then udevadm trigger --subsystem-match=block; fi

  if service_says ActiveState | grep -qx 'inactive\|failed'; then
    systemctl start --no-block dgitl-kiosk
    changed 'the kiosk is started'
  elif ! session_has $X_SETTINGS || ! session_has $CHOICES || has_changed /etc/localtime; then
    ask_for_restart
  fi
  # Last, because this command may itself be running on a console.
  if is_active 'getty@tty*.service'; then
    changed 'the consoles are closed'
    systemctl stop 'getty@tty*.service'
  fi
}

# A locked machine has no console to mend these from.
check_kiosk_can_start() {
  [ -f /etc/dgitl-kiosk/terminal.json ] || refuse 'Write /etc/dgitl-kiosk/terminal.json first.'
  for program in X xinit setxkbmap openbox; do
    command -v $program >/dev/null || refuse "There is no $program. Install what the package recommends first."
  done
}

lock() {
  check_choices
  if is_running; then check_kiosk_can_start; fi
  write_settings
  if is_running; then put_in_force; fi
  [ -n "$changes" ] || echo 'Nothing to change.'
}

unlock() {
  [ -d "$state" ] || { echo 'Nothing to change.' && return; }
  # A counter's screen shows its desktop, and must stay there.
  if [ -f "$root$X_SETTINGS" ]; then was_locked=yes; else was_locked=no; fi
  if is_running; then
    systemctl stop dgitl-kiosk 'dgitl-kiosk-stick@*.service'
    if spool_is_in_memory; then systemctl stop var-spool-cups.mount; fi
  fi
  set_block $CUPS_SETTINGS ''
  restore_originals
  is_running || return 0

  systemctl daemon-reload
  reload_services
  # The administrator may have masked this or the console too. systemctl says so, and the rest must still be undone.
  systemctl start swap.target || true
  if [ -f $CUPS_SETTINGS ]; then systemctl restart cups; fi
  [ $was_locked = yes ] || return 0

  # 1 is the kernel's usual value, for a system whose own settings name none.
  echo 1 >/proc/sys/kernel/sysrq
  systemctl restart systemd-sysctl
  systemctl start getty@tty1 || true
  # The screen would stay on the kiosk's blank console. logind is asked, because a small system has no chvt.
  busctl call org.freedesktop.login1 /org/freedesktop/login1/seat/seat0 org.freedesktop.login1.Seat SwitchTo u 1 || true
}
