- name: Install node_exporter
  ansible.builtin.apt:
    name: prometheus-node-exporter
    install_recommends: false
  when: dgitl_kiosk_install_exporter

# The exporter's own folder stays root's, so the app cannot touch the office's other metrics.
- name: Give the app a folder for its metrics
  ansible.builtin.file:
    path: '{{ kiosk_metrics_file | dirname }}'
    state: directory
    group: dgitl-kiosk
    mode: '775'

- name: Show the app's file to the exporter
  ansible.builtin.file:
    src: '{{ kiosk_metrics_file }}'
    dest: '{{ dgitl_kiosk_exporter_folder }}/dgitl-kiosk.prom'
    state: link
    force: true
    follow: false
