- name: Find the address that SSH comes from
  ansible.builtin.shell: echo "${SSH_CLIENT%% *}"
  become: false
  register: kiosk_ssh_client
  changed_when: false

- name: Ask for the server's address
  ansible.builtin.fail:
    msg: Set dgitl_kiosk_server_address to the name or address by which the terminals reach the office's server.
  when: dgitl_kiosk_server_address == ''

- name: Install the share's client
  ansible.builtin.apt:
    name: cifs-utils
    install_recommends: false
    cache_valid_time: '{{ 3600 if dgitl_kiosk_update_apt else omit }}'

# A CIFS mount has one owner and no access list, so the folder above it decides who gets in.
- name: Keep other accounts away from the share
  ansible.builtin.file:
    path: '{{ kiosk_mount_point | dirname }}'
    state: directory
    group: dgitl-kiosk
    mode: '750'

- name: Describe the mount
  ansible.builtin.template:
    src: '{{ item.src }}'
    dest: '{{ item.dest }}'
    mode: '{{ item.mode }}'
  loop:
    - { src: credentials.j2, dest: '{{ kiosk_credentials }}', mode: '600' }
    - { src: share.mount.j2, dest: '/etc/systemd/system/{{ kiosk_mount_unit }}.mount', mode: '644' }
    - { src: share.timer.j2, dest: '/etc/systemd/system/{{ kiosk_mount_unit }}.timer', mode: '644' }
  diff: false
  register: kiosk_mount

- name: Mount the share after every boot
  ansible.builtin.command:
    cmd: systemctl enable {{ kiosk_mount_unit }}.timer
    creates: /etc/systemd/system/timers.target.wants/{{ kiosk_mount_unit }}.timer

# A terminal that cannot reach the share would charge again what another one has charged, so the roll-out stops here.
- name: Mount the share now, and write to it as the app will
  ansible.builtin.shell: |
    set -e
    {% if kiosk_mount is changed %}
    systemctl daemon-reload
    systemctl stop {{ kiosk_mount_unit }}.mount
    {% endif %}
    systemctl start {{ kiosk_mount_unit }}.timer {{ kiosk_mount_unit }}.mount || {
      journalctl --unit {{ kiosk_mount_unit }}.mount --lines 5 --output cat
      echo 'The share cannot be mounted. Check dgitl_kiosk_server_address, and that the server accepts port 445.' >&2
      exit 1
    }
    runuser -u dgitl-kiosk -- sh -c 'trial=$(mktemp -p {{ kiosk_journals }}) && rm "$trial"'
  changed_when: false
  when: kiosk_systemd.stat.exists
