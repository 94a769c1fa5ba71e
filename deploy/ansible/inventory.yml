# An example office. roles/dgitl_kiosk/defaults/main.yml lists every variable.
terminals:
  vars:
    dgitl_kiosk_version: 2.0.0
    # How the terminals reach this machine, which serves the shared folder.
    dgitl_kiosk_server_address: server.example
    dgitl_kiosk_config:
      backend: { url: 'https://portal.example' }
      payments: { gatewayOrigins: ['https://pay.example'] }
      office: { name: Direcția de Impozite și Taxe Locale }
      # staff: { pinHash: 'what dgitl-kiosk --hash-pin prints' }
  children:
    kiosks:
      vars:
        dgitl_kiosk_group_config:
          mode: kiosk
          nightlyRestartAt: '03:30'
          devices: { printer: { name: chiosc, paper: roll-80 }, usb: { folders: [/media/kiosk] } }
      hosts:
        chiosc-1.example:
          dgitl_kiosk_host_config: { name: Chioșc 1 }
        chiosc-2.example:
          dgitl_kiosk_host_config: { name: Chioșc 2, devices: { camera: true } }
          dgitl_kiosk_lock_options: [--rotate, left]
    counters:
      vars:
        dgitl_kiosk_group_config: { mode: counter }
        dgitl_kiosk_clerks: [ghiseu]
      hosts:
        ghiseu-1.example:
          dgitl_kiosk_host_config: { name: Ghișeul 1 }
