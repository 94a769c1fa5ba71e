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

- name: Install the package
  ansible.builtin.apt:
    deb: '{{ kiosk_deb }}'
    allow_downgrade: true
    install_recommends: false
  notify: Restart the app at rest
