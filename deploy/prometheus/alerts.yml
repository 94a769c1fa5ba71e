# Tested with: promtool test rules alerts.test.yml
groups:
  - name: dgitl-kiosk
    rules:
      # An exporter goes on serving the last file of an app that has ended, so the alerts ask this first. The file's age
      # is judged by its changes, and not by its time, which a wrong clock would spoil.
      - record: dgitl_kiosk:running
        expr: changes(dgitl_kiosk_written_time_seconds[3m]) > 0

      - alert: TerminalSilent
        expr: up{job="dgitl-kiosk", always_on!="no"} unless on (instance) dgitl_kiosk:running
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} has not been heard of for five minutes'
          action: Check its power and its network cable. If it is on, run dgitl-kiosk --status there, and restart it.

      - alert: TerminalOutOfService
        expr: dgitl_kiosk_out_of_service{reason=~"config|page|unreachable"} == 1 and on (instance) dgitl_kiosk:running
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.terminal }} is out of service: {{ $labels.reason }}'
          action: For "config", run dgitl-kiosk --check-config there. For "page", restart it, and roll back if this began with an upgrade. For "unreachable", check its network, or the backend if every terminal says so.

      - alert: TerminalLeftClosed
        expr: dgitl_kiosk_out_of_service{reason="closed"} == 1 and on (instance) dgitl_kiosk:running
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.terminal }} was closed by staff over an hour ago'
          action: If the work on it is done, put it back in service from the staff panel.

      - alert: TerminalOutOfPaper
        expr: dgitl_kiosk_check_ok{finding="printerEmpty"} == 0 and on (instance) dgitl_kiosk:running
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.terminal }} is out of paper'
          action: Load paper. If the alert has not cleared after five minutes at rest, print the staff panel's test page.

      - alert: TerminalCheckFailing
        expr: dgitl_kiosk_check_ok{check!~"backend|clock", finding!~"printerEmpty|diskLow"} == 0 and on (instance) dgitl_kiosk:running
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.terminal }} fails its {{ $labels.check }} check: {{ $labels.finding }}'
          action: Open the staff panel there. Its self-checks say what is wrong.

      - alert: PaymentsEndingUnknown
        expr: increase(dgitl_kiosk_payments_total{outcome="unknown"}[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: A payment on {{ $labels.terminal }} ended with no known result in the last hour
          action: Compare the gateway's list with the backend's before anyone pays again. If it repeats, check the line to both.

      - alert: TerminalCrashing
        expr: >-
          sum by (instance, terminal) (increase(dgitl_kiosk_page_faults_total[1h]))
          + sum by (instance, terminal) (increase(dgitl_kiosk_crashes_total[1h])) > 2.5
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.terminal }} has crashed or hung three times or more in the last hour'
          action: Check its power supply and its memory, and keep its audit log. If this began with an upgrade, roll back.

      - alert: TerminalDiskLow
        expr: dgitl_kiosk_disk_free_bytes < 2e9 and on (instance) dgitl_kiosk:running
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.terminal }} has under 2 GB of free disk'
          action: Free some space, first with apt clean and journalctl --vacuum-size=200M. With a full disk it asks before each payment or filing.

      - alert: TerminalClockWrong
        expr: dgitl_kiosk_check_ok{check="clock"} == 0 and on (instance) dgitl_kiosk:running
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The clock of {{ $labels.terminal }} is over a minute from the backend's
          action: Run timedatectl timesync-status there. If every terminal says so, the backend's clock is the wrong one.
