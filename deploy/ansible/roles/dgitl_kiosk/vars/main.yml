kiosk_cache: /var/cache/dgitl-kiosk
kiosk_deb: '{{ kiosk_cache }}/{{ dgitl_kiosk_package | basename }}'
kiosk_trial: '{{ kiosk_cache }}/trial'
kiosk_previous_config: '{{ kiosk_cache }}/previous-config'
kiosk_metrics_file: /var/lib/dgitl-kiosk-metrics/dgitl-kiosk.prom

kiosk_is_installed: "{{ kiosk_found.stdout.startswith('installed ') }}"
kiosk_changes_version: "{{ kiosk_is_installed and kiosk_found.stdout != 'installed ' ~ dgitl_kiosk_version }}"
kiosk_launcher: "{{ kiosk_trial if kiosk_changes_version else '' }}/opt/dgitl-kiosk/launcher"

# On the server. The key and the password are kept outside the folder that is served.
kiosk_served: /srv/dgitl-kiosk
kiosk_secrets: /etc/dgitl-kiosk-office
kiosk_share_user: dgitl-kiosk-share
# On a terminal. systemd wants a mount's unit to be named after its path.
kiosk_mount_point: /mnt/dgitl_kiosk/share
kiosk_mount_unit: mnt-dgitl_kiosk-share
kiosk_credentials: /etc/dgitl-kiosk-share.credentials
kiosk_key_name: journal.key
# The app never creates its folder, and this one exists only inside the share. So an empty mount point cannot pass for it.
kiosk_journals: '{{ kiosk_mount_point }}/journals'

kiosk_given: '{{ dgitl_kiosk_config | combine(dgitl_kiosk_group_config, dgitl_kiosk_host_config, recursive=true) }}'
kiosk_shares: '{{ dgitl_kiosk_share | bool }}'
kiosk_takes_key: '{{ kiosk_shares and kiosk_given.office.keyFile is not defined }}'
kiosk_share_config:
  office: { sharedFolder: '{{ kiosk_journals }}', keyFile: '{{ kiosk_key_name }}' }
kiosk_config: >-
  {{ {'name': inventory_hostname, 'metrics': {'file': kiosk_metrics_file} }
     | combine(kiosk_share_config if kiosk_shares else {}, kiosk_given, recursive=true) }}
kiosk_is_locked: "{{ kiosk_config.mode == 'kiosk' and kiosk_config.locked | default(true) }}"
kiosk_is_back: "{{ 'Backend: answers' in kiosk_status.stdout and 'its page is not on show' not in kiosk_status.stdout }}"
