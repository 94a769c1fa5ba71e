# The office's share, its password and the key of its journals.
- name: Read the key that the terminal has
  ansible.builtin.shell: '! test -e /etc/dgitl-kiosk/{{ kiosk_key_name }} || cat /etc/dgitl-kiosk/{{ kiosk_key_name }}'
  register: kiosk_own_key
  changed_when: false
  no_log: true

- name: Set up the server
  delegate_to: '{{ dgitl_kiosk_server }}'
  # The terminals of a batch take turns, so that only one key is made.
  throttle: 1
  block:
    - name: Install Samba
      ansible.builtin.apt:
        name: samba
        install_recommends: false
        cache_valid_time: '{{ 3600 if dgitl_kiosk_update_apt else omit }}'

    - name: Make the share's account, which cannot log in
      ansible.builtin.user:
        name: '{{ kiosk_share_user }}'
        system: true
        home: /nonexistent
        create_home: false
        shell: /usr/sbin/nologin

    - name: Make the server's folders
      ansible.builtin.file:
        path: '{{ item.path }}'
        state: directory
        owner: '{{ item.owner }}'
        mode: '{{ item.mode }}'
      loop:
        - { path: '{{ kiosk_secrets }}', owner: root, mode: '700' }
        - { path: '{{ kiosk_served }}', owner: root, mode: '755' }
        - { path: '{{ kiosk_served }}/journals', owner: '{{ kiosk_share_user }}', mode: '700' }

    # A server that was rebuilt takes the key back from a terminal, because a new one would lose every warning.
    - name: Make the key and the password, once
      ansible.builtin.copy:
        content: "{{ item.known or lookup('password', '/dev/null length=44 chars=ascii_letters,digits') }}\n"
        dest: '{{ kiosk_secrets }}/{{ item.name }}'
        mode: '600'
        force: false
      loop:
        - { name: '{{ kiosk_key_name }}', known: '{{ kiosk_own_key.stdout }}' }
        - { name: password, known: '' }
      no_log: true

    - name: Read the key and the password
      ansible.builtin.command: cat {{ kiosk_secrets }}/{{ kiosk_key_name }} {{ kiosk_secrets }}/password
      register: kiosk_secret
      changed_when: false
      no_log: true

    - name: Tell Samba the password
      ansible.builtin.shell: cat {{ kiosk_secrets }}/password {{ kiosk_secrets }}/password | smbpasswd -s -a {{ kiosk_share_user }}
      register: kiosk_samba_user
      changed_when: "'Added user' in kiosk_samba_user.stdout"

    # Samba reads this again for each new connection, so the office's other shares are not disturbed by a restart.
    - name: Add the share
      ansible.builtin.blockinfile:
        path: /etc/samba/smb.conf
        marker: '# {mark} dgitl-kiosk, written by Ansible'
        block: |
          [dgitl-kiosk]
             path = {{ kiosk_served }}
             valid users = {{ kiosk_share_user }}
             read only = no
             browseable = no
             server smb encrypt = required
        validate: testparm --suppress-prompt %s

    - name: Look for a running systemd on the server
      ansible.builtin.stat:
        path: /run/systemd/system
      register: kiosk_server_systemd

    - name: Run Samba now and at every boot
      ansible.builtin.systemd:
        name: smbd
        state: started
        enabled: true
      when: kiosk_server_systemd.stat.exists

- name: Refuse to replace a terminal's key
  ansible.builtin.fail:
    msg: >-
      This terminal has another key than {{ kiosk_secrets }}/{{ kiosk_key_name }} on {{ dgitl_kiosk_server }}, and would lose
      its warnings with it. Run the playbook with the office's own server, or copy /etc/dgitl-kiosk/{{ kiosk_key_name }} from the
      terminal to that place. To change the key on purpose, delete the terminal's.
  when: kiosk_takes_key and kiosk_own_key.stdout not in ['', kiosk_secret.stdout_lines[0]]
