# ansible-playbook -i inventory.yml collect-logs.yml
# Each run fills a folder of its own, because a terminal keeps only its newest 55 MB. The report counts no line twice.
- name: Collect the audit logs
  hosts: terminals
  become: true
  gather_facts: false
  tasks:
    - name: Find the logs of the kiosk and of each clerk
      ansible.builtin.shell: |
        getent passwd dgitl-kiosk {{ dgitl_kiosk_clerks | default([]) | map('quote') | join(' ') }} | cut -d: -f6 |
          while read -r home; do
            if [ -d "$home/.config/dgitl-kiosk/logs" ]; then find "$home/.config/dgitl-kiosk/logs" -type f -name 'audit.log*'; fi
          done
      register: kiosk_logs
      changed_when: false

    - name: Fetch them
      ansible.builtin.fetch:
        src: '{{ item }}'
        dest: "{{ playbook_dir }}/logs/{{ '%Y-%m-%d' | strftime }}/{{ item | dirname | hash | truncate(8, end='') }}/{{ inventory_hostname }}/"
        flat: true
        # A log in use grows while it is read.
        validate_checksum: false
      loop: '{{ kiosk_logs.stdout_lines }}'
