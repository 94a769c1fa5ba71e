# An access list works at once. A group would reach a clerk only at the next login, and until then the app could not
# read its config.
- name: Install setfacl
  ansible.builtin.apt:
    name: acl

- name: Let the clerks read the config, write the metrics and reach the shared folder
  ansible.builtin.shell: |
    set -e
    lists() {
      getfacl -pR /etc/dgitl-kiosk {{ kiosk_metrics_file | dirname }}
      {% if kiosk_shares %}
      getfacl -p {{ kiosk_mount_point | dirname }}
      {% endif %}
    }
    before=$(lists)
    setfacl -R -m {{ ('u:' ~ item ~ ':rX') | quote }} /etc/dgitl-kiosk
    setfacl -m {{ ('u:' ~ item ~ ':rwx') | quote }} {{ kiosk_metrics_file | dirname }}
    {% if kiosk_shares %}
    setfacl -m {{ ('u:' ~ item ~ ':rx') | quote }} {{ kiosk_mount_point | dirname }}
    {% endif %}
    [ "$(lists)" = "$before" ] || echo changed
  loop: '{{ dgitl_kiosk_clerks }}'
  register: kiosk_clerk
  changed_when: kiosk_clerk.stdout != ''
