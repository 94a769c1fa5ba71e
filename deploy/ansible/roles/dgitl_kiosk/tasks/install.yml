- name: Install the package
  ansible.builtin.apt:
    deb: '{{ kiosk_deb }}'
    allow_downgrade: true
    install_recommends: '{{ dgitl_kiosk_install_recommends }}'
  notify: Restart the app at rest
