# The config is tried in a folder of its own, by the version that will read it, and as the user that will.
- name: Try the config
  block:
    - name: Copy the config's folder, and unpack a version that is not installed yet
      ansible.builtin.shell: |
        set -e
        rm -rf {{ kiosk_trial }}
        install -d -m 755 {{ kiosk_trial }}
        cp -a /etc/dgitl-kiosk {{ kiosk_trial }}/config
        {% if kiosk_changes_version %}
        dpkg-deb --extract {{ kiosk_deb | quote }} {{ kiosk_trial }}
        {% endif %}
      changed_when: false

    - name: Write the config there
      ansible.builtin.import_tasks: write-config.yml
      vars: { kiosk_config_folder: '{{ kiosk_trial }}/config', kiosk_is_trial: true }

    - name: Run --check-config
      ansible.builtin.command: >-
        runuser -u dgitl-kiosk -- {{ kiosk_launcher }} --check-config {{ kiosk_trial }}/config/terminal.json
      changed_when: false
  always:
    - name: Remove the trial
      ansible.builtin.file:
        path: '{{ kiosk_trial }}'
        state: absent
      changed_when: false
