# Copy this to /etc/prometheus with alerts.yml, or add its job and its rule file to the Prometheus that you have.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

alerting:
  alertmanagers:
    - static_configs:
        - targets: ['localhost:9093']

scrape_configs:
  # The rules know the terminals by this job's name.
  - job_name: dgitl-kiosk
    static_configs:
      - targets: ['chiosc-1.example:9100', 'chiosc-2.example:9100']
      # Clerks close the app and switch off in the evening, which should raise no alert.
      - targets: ['ghiseu-1.example:9100']
        labels:
          always_on: 'no'
