# Set dgitl_kiosk_version to the version to run. An older one rolls back.
dgitl_kiosk_package: '{{ playbook_dir }}/packages/dgitl-kiosk_{{ dgitl_kiosk_version }}_amd64.deb'
# Whether to install what the package recommends: X, CUPS, SANE and the voice.
dgitl_kiosk_install_recommends: true
# Whether to run `apt update` before an install or a change of version.
dgitl_kiosk_update_apt: true

# The terminal's config is these three merged, key by key. A later one wins.
dgitl_kiosk_config: {}
dgitl_kiosk_group_config: {}
dgitl_kiosk_host_config: {}
# Files that the config names, such as the logo. They are copied beside it.
dgitl_kiosk_files: []

# Arguments of `dgitl-kiosk-setup lock`, such as [--rotate, left]. Only a locked kiosk's machine is locked.
dgitl_kiosk_lock_options: []
# The accounts that run the app at a counter. They may read the config and write the metrics.
dgitl_kiosk_clerks: []

# Whether to install Debian's node_exporter, which listens on port 9100.
dgitl_kiosk_install_exporter: true
dgitl_kiosk_exporter_folder: /var/lib/prometheus/node-exporter

# Whether to set up the folder through which terminals warn of each other's payments and filings. An office that names
# its own office.sharedFolder keeps it, and what is done in training must not warn at a real terminal.
dgitl_kiosk_share: "{{ kiosk_given.office.sharedFolder is not defined and kiosk_given.backend | default('') != 'sandbox' }}"
# The machine that serves that folder and keeps its key: this one, or a host of the inventory.
dgitl_kiosk_server: localhost
# Its name or address, as the terminals reach it. For this machine, the default is the address that they see SSH come from.
dgitl_kiosk_server_address: "{{ kiosk_ssh_client.stdout if dgitl_kiosk_server == 'localhost' else dgitl_kiosk_server }}"
