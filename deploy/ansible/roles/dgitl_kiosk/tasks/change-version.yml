# The app reads its config only when it starts, so that is written before the new version, which restarts it.
- name: Keep the config that the installed version reads
  ansible.builtin.shell: rm -rf {{ kiosk_previous_config }} && cp -a /etc/dgitl-kiosk {{ kiosk_previous_config }}
  changed_when: false

- name: Change the config and the version together
  block:
    - name: Write the new version's config
      ansible.builtin.import_tasks: write-config.yml
      vars: { kiosk_config_folder: /etc/dgitl-kiosk, kiosk_is_trial: false }

    - name: Install that version
      ansible.builtin.import_tasks: install.yml
  rescue:
    # A key that the installed version does not know would put it out of service.
    - name: Put the previous config back
      ansible.builtin.command: cp -a {{ kiosk_previous_config }}/. /etc/dgitl-kiosk

    - name: Stop the roll-out
      ansible.builtin.fail:
        msg: The version could not be changed, so the previous config is back.
