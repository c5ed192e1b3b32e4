<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carom+json">
    <comment>Carom exercise</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.carom.Carom"/>
    <glob pattern="*.carom"/>
  </mime-type>
</mime-info>
