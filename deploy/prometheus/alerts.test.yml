# promtool test rules alerts.test.yml
# Each test asks which alerts are firing, so it also shows that the others stay quiet.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a terminal is silent when its machine is off, its app has ended or it never had a file; a counter may be off
    interval: 1m
    input_series:
      - { series: 'up{job="dgitl-kiosk", instance="well"}', values: 1x20 }
      - { series: 'dgitl_kiosk_written_time_seconds{instance="well"}', values: 0+60x20 }
      - { series: 'up{job="dgitl-kiosk", instance="clock-wrong"}', values: 1x20 }
      - { series: 'dgitl_kiosk_written_time_seconds{instance="clock-wrong"}', values: -9000+60x20 }
      - { series: 'up{job="dgitl-kiosk", instance="off"}', values: 1x5 0x15 }
      - { series: 'dgitl_kiosk_written_time_seconds{instance="off"}', values: 0+60x5 stale }
      - { series: 'up{job="dgitl-kiosk", instance="ended"}', values: 1x20 }
      - { series: 'dgitl_kiosk_written_time_seconds{instance="ended"}', values: 0+60x5 300x15 }
      - { series: 'dgitl_kiosk_check_ok{instance="ended", check="printer", finding="printerEmpty"}', values: _x5 0x15 }
      - { series: 'up{job="dgitl-kiosk", instance="no-file"}', values: 1x20 }
      - { series: 'up{job="dgitl-kiosk", instance="counter", always_on="no"}', values: 0x20 }
      - { series: 'up{job="other", instance="server"}', values: 0x20 }
    promql_expr_test:
      - expr: &firing count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 12m
        exp_samples:
          - { labels: '{alertname="TerminalSilent", instance="off"}', value: 1 }
          - { labels: '{alertname="TerminalSilent", instance="ended"}', value: 1 }
          - { labels: '{alertname="TerminalSilent", instance="no-file"}', value: 1 }

  - name: out of service fires after two minutes and clears; a closing by staff gets an hour
    interval: 1m
    input_series:
      - &running { series: 'dgitl_kiosk_written_time_seconds{instance="a"}', values: 0+60x120 }
      - { series: 'dgitl_kiosk_out_of_service{instance="a", reason="unreachable"}', values: 0x4 1x4 0x110 }
      - { series: 'dgitl_kiosk_out_of_service{instance="a", reason="closed"}', values: 0x9 1x110 }
    promql_expr_test:
      - { expr: *firing, eval_time: 6m, exp_samples: [] }
      - expr: *firing
        eval_time: 8m
        exp_samples: [{ labels: '{alertname="TerminalOutOfService", instance="a"}', value: 1 }]
      - { expr: *firing, eval_time: 60m, exp_samples: [] }
      - expr: *firing
        eval_time: 75m
        exp_samples: [{ labels: '{alertname="TerminalLeftClosed", instance="a"}', value: 1 }]

  - name: a page that stays away is out of service, and one that comes back at once is not
    interval: 1m
    input_series:
      - *running
      - { series: 'dgitl_kiosk_out_of_service{instance="a", reason="page"}', values: 0x2 1 0x5 1x110 }
    promql_expr_test:
      - { expr: *firing, eval_time: 6m, exp_samples: [] }
      - expr: *firing
        eval_time: 14m
        exp_samples: [{ labels: '{alertname="TerminalOutOfService", instance="a"}', value: 1 }]

  - name: paper fires at once, says what to do, and clears
    interval: 1m
    input_series:
      - *running
      - series: 'dgitl_kiosk_check_ok{instance="a", terminal="Hol", check="printer", finding="printerEmpty"}'
        values: _x5 0x9 stale
    alert_rule_test:
      - alertname: TerminalOutOfPaper
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a, terminal: Hol, check: printer, finding: printerEmpty }
            exp_annotations:
              summary: Hol is out of paper
              action: Load paper. If the alert has not cleared after five minutes at rest, print the staff panel's test page.
    promql_expr_test:
      - expr: *firing
        eval_time: 14m
        exp_samples: [{ labels: '{alertname="TerminalOutOfPaper", instance="a"}', value: 1 }]
      - { expr: *firing, eval_time: 16m, exp_samples: [] }

  - name: one unknown payment fires for an hour, and declined ones do not
    interval: 1m
    input_series:
      - { series: 'dgitl_kiosk_payments_total{instance="a", outcome="unknown"}', values: 4x9 5x110 }
      - { series: 'dgitl_kiosk_payments_total{instance="a", outcome="declined"}', values: 0+1x120 }
    promql_expr_test:
      - { expr: *firing, eval_time: 9m, exp_samples: [] }
      - expr: *firing
        eval_time: 11m
        exp_samples: [{ labels: '{alertname="PaymentsEndingUnknown", instance="a"}', value: 1 }]
      - { expr: *firing, eval_time: 75m, exp_samples: [] }

  - name: crashes and page faults count together, and two are not enough
    interval: 1m
    input_series:
      - { series: 'dgitl_kiosk_crashes_total{instance="a"}', values: 7x9 8x110 }
      - { series: 'dgitl_kiosk_page_faults_total{instance="a", fault="hang"}', values: 0x19 1x9 2x90 }
    promql_expr_test:
      - { expr: *firing, eval_time: 29m, exp_samples: [] }
      - expr: *firing
        eval_time: 31m
        exp_samples: [{ labels: '{alertname="TerminalCrashing", instance="a"}', value: 1 }]
      - { expr: *firing, eval_time: 80m, exp_samples: [] }

  - name: the disk, the clock and the other checks each have one alert
    interval: 1m
    input_series:
      - *running
      - { series: 'dgitl_kiosk_disk_free_bytes{instance="a"}', values: 9e9x19 4e8x20 }
      - { series: 'dgitl_kiosk_check_ok{instance="a", check="disk", finding="diskLow"}', values: _x20 0x20 }
      - { series: 'dgitl_kiosk_check_ok{instance="a", check="clock", finding="clockAhead"}', values: _x20 0x20 }
      - { series: 'dgitl_kiosk_check_ok{instance="a", check="scanner", finding="deviceMissing"}', values: _x20 0x20 }
      - { series: 'dgitl_kiosk_check_ok{instance="a", check="printer", finding="deviceReady"}', values: 1x40 }
    promql_expr_test:
      - { expr: *firing, eval_time: 22m, exp_samples: [] }
      - expr: *firing
        eval_time: 35m
        exp_samples:
          - { labels: '{alertname="TerminalDiskLow", instance="a"}', value: 1 }
          - { labels: '{alertname="TerminalClockWrong", instance="a"}', value: 1 }
          - { labels: '{alertname="TerminalCheckFailing", instance="a"}', value: 1 }
