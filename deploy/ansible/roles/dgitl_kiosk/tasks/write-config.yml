# They may hold the office's key and a proxy's password, so only the app and the clerks read them, and no diff is shown.
- name: Copy the files that the config names
  ansible.builtin.copy:
    src: '{{ item }}'
    dest: '{{ kiosk_config_folder }}/'
    group: dgitl-kiosk
    mode: '640'
  loop: '{{ dgitl_kiosk_files }}'
  diff: false
  register: kiosk_file
  changed_when: kiosk_file is changed and not kiosk_is_trial
  notify: Restart the app at rest

- name: Write the office's key
  ansible.builtin.copy:
    content: "{{ kiosk_secret.stdout_lines[0] }}\n"
    dest: '{{ kiosk_config_folder }}/{{ kiosk_key_name }}'
    group: dgitl-kiosk
    mode: '640'
  diff: false
  register: kiosk_key
  changed_when: kiosk_key is changed and not kiosk_is_trial
  notify: Restart the app at rest
  when: kiosk_takes_key

- name: Write terminal.json
  ansible.builtin.copy:
    content: "// Written by Ansible. Change it there.\n{{ kiosk_config | to_nice_json(indent=2, ensure_ascii=false) }}\n"
    dest: '{{ kiosk_config_folder }}/terminal.json'
    group: dgitl-kiosk
    mode: '640'
  diff: false
  register: kiosk_written
  changed_when: kiosk_written is changed and not kiosk_is_trial
  notify: Restart the app at rest

- name: Give the clerks access
  ansible.builtin.import_tasks: clerks.yml
  when: dgitl_kiosk_clerks | length > 0 and not kiosk_is_trial
