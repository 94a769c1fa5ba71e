export * from 'dgitl-kiosk/testing/sandbox'
