<?xml version="1.0" encoding="UTF-8"?>
<!-- A window manager with one desktop and no key binding, mouse binding, menu or decoration. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <keyboard />
  <mouse />
  <applications>
    <application class="*"><decor>no</decor></application>
  </applications>
</openbox_config>
