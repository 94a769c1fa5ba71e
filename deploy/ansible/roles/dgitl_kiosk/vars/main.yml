kiosk_cache: /var/cache/dgitl-kiosk
kiosk_deb: '{{ kiosk_cache }}/{{ dgitl_kiosk_package | basename }}'
kiosk_trial: '{{ kiosk_cache }}/trial'
kiosk_previous_config: '{{ kiosk_cache }}/previous-config'
kiosk_metrics_file: /var/lib/dgitl-kiosk-metrics/dgitl-kiosk.prom

kiosk_is_installed: "{{ kiosk_found.stdout.startswith('installed ') }}"
kiosk_changes_version: "{{ kiosk_is_installed and kiosk_found.stdout != 'installed ' ~ dgitl_kiosk_version }}"
kiosk_launcher: "{{ kiosk_trial if kiosk_changes_version else '' }}/opt/dgitl-kiosk/launcher"

kiosk_config: >-
  {{ {'name': inventory_hostname, 'metrics': {'file': kiosk_metrics_file} }
     | combine(dgitl_kiosk_config, dgitl_kiosk_group_config, dgitl_kiosk_host_config, recursive=true) }}
kiosk_is_locked: "{{ kiosk_config.mode == 'kiosk' and kiosk_config.locked | default(true) }}"
kiosk_is_back: "{{ 'Backend: answers' in kiosk_status.stdout and 'its page is not on show' not in kiosk_status.stdout }}"
