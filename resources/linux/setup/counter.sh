# The command counter: what keeps a visit off the disk. lock does the same, and more.
UNITS=/etc/systemd/system
CUPS_KEEPS_NOTHING='PreserveJobFiles No
PreserveJobHistory No
ErrorPolicy retry-current-job'

write_disk_settings() {
  for path in $UNITS/var-spool-cups.mount $UNITS/cups.service.d/dgitl-kiosk.conf; do put "$path" "$(cat "$parts$path")"; done
  set_block $CUPS_SETTINGS "$CUPS_KEEPS_NOTHING"
  # With no swap there is no hibernation either.
  link $UNITS/swap.target /dev/null
}

keep_off_disk() {
  # First, because once systemd has read the new settings it may mount the spool over these files.
  if [ -f $CUPS_SETTINGS ] && ! spool_is_in_memory; then
    systemctl stop --quiet cups
    find /var/spool/cups -maxdepth 1 -name '[cd][0-9]*' -delete
    changed '/var/spool/cups is in memory'
  fi
  if [ -n "$changes" ]; then systemctl daemon-reload; fi
  if [ -f $CUPS_SETTINGS ] && has_changed cups; then systemctl restart cups; fi
  if ! swap_is_off; then
    swapoff --all
    changed 'swap is off'
  fi
}

counter() {
  write_disk_settings
  if is_running; then keep_off_disk; fi
  [ -n "$changes" ] || echo 'Nothing to change.'
}
