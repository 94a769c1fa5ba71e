- name: Install the package
  ansible.builtin.apt:
    deb: '{{ kiosk_deb }}'
    allow_downgrade: true
    install_recommends: false
  notify: Restart the app at rest
