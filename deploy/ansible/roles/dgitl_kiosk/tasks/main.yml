- name: Find the installed version
  ansible.builtin.command: dpkg-query --show '--showformat=${db:Status-Status} ${Version}' dgitl-kiosk
  register: kiosk_found
  changed_when: false
  failed_when: false

- name: Copy the package
  ansible.builtin.copy:
    src: '{{ dgitl_kiosk_package }}'
    dest: '{{ kiosk_cache }}/'
    mode: '644'

- name: Make sure that it is the version that was asked for
  ansible.builtin.command: dpkg-deb --field {{ kiosk_deb | quote }} Version
  register: kiosk_offered
  changed_when: false
  failed_when: kiosk_offered.stdout != dgitl_kiosk_version | string

- name: Refresh apt's lists
  ansible.builtin.apt:
    update_cache: true
  when: dgitl_kiosk_update_apt and (kiosk_changes_version or not kiosk_is_installed)

# The `apt` module leaves out what a package file recommends. What those programs recommend in turn stays out on
# purpose: Avahi and cups-browsed would listen on the network.
- name: Install X, CUPS, SANE and the voice
  ansible.builtin.shell: >-
    apt-get satisfy --yes --no-remove --no-install-recommends -o DPkg::Lock::Timeout=60
    "$(dpkg-deb --field {{ kiosk_deb | quote }} Recommends)"
  environment: { DEBIAN_FRONTEND: noninteractive, LC_ALL: C }
  register: kiosk_programs
  changed_when: "'Setting up ' in kiosk_programs.stdout"
  when: dgitl_kiosk_install_recommends

# A bare machine has no service to lose, and needs the package's libraries to check a config.
- name: Install the package on a bare machine
  ansible.builtin.import_tasks: install.yml
  when: not kiosk_is_installed

- name: Look for a running systemd, which a disk image does not have
  ansible.builtin.stat:
    path: /run/systemd/system
  register: kiosk_systemd

- name: Prepare the shared folder on the server
  ansible.builtin.import_tasks: share-server.yml
  when: kiosk_shares

- name: Check the config before anything is changed
  ansible.builtin.import_tasks: check-config.yml

- name: Mount the shared folder
  ansible.builtin.import_tasks: share-mount.yml
  when: kiosk_shares

- name: Prepare the metrics
  ansible.builtin.import_tasks: metrics.yml

- name: Write the config
  ansible.builtin.import_tasks: write-config.yml
  vars: { kiosk_config_folder: /etc/dgitl-kiosk, kiosk_is_trial: false }
  when: not kiosk_changes_version

- name: Change to the version that was asked for
  ansible.builtin.import_tasks: change-version.yml
  when: kiosk_changes_version

- name: Lock the machine
  ansible.builtin.command:
    argv: "{{ ['/usr/sbin/dgitl-kiosk-setup', 'lock'] + dgitl_kiosk_lock_options | map('string') | list }}"
  register: kiosk_locking
  changed_when: "'changed: ' in kiosk_locking.stdout"
  when: kiosk_is_locked

# After a roll-back to a version without this command, what it did stays in force.
- name: Keep print jobs and swap off a counter's disk
  ansible.builtin.command: /usr/sbin/dgitl-kiosk-setup counter
  register: kiosk_protecting
  changed_when: "'changed: ' in kiosk_protecting.stdout"
  when: not kiosk_is_locked and dgitl_kiosk_version | string is version('2', '>=')

- name: Restart now if something changed
  ansible.builtin.meta: flush_handlers

# A kiosk that does not come back stops the roll-out. An empty printer does not.
- name: Wait until the kiosk shows its page and reaches the backend
  ansible.builtin.command: dgitl-kiosk --status
  register: kiosk_status
  changed_when: false
  failed_when: not kiosk_is_back
  until: kiosk_is_back
  retries: 90
  delay: 10
  when: kiosk_is_locked and kiosk_systemd.stat.exists
