# A counter's app restarts at rest too, but nothing waits for it: the clerk may have gone home.
- name: Restart the app at rest
  ansible.builtin.command:
    cmd: /usr/sbin/dgitl-kiosk-setup restart {{ '--wait' if kiosk_is_locked else '' }}
    removes: /usr/sbin/dgitl-kiosk-setup
