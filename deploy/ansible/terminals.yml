# ansible-playbook -i inventory.yml terminals.yml
- name: Install and configure the terminals
  hosts: terminals
  become: true
  gather_facts: false
  # One terminal first, then three at a time. The first failure leaves the rest as they are.
  serial: [1, 3]
  max_fail_percentage: 0
  # A config that was written is put in force even if a later step fails.
  force_handlers: true
  roles: [dgitl_kiosk]
