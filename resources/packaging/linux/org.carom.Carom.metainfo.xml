<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.carom.Carom</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Carom</name>
  <summary>Learn and debug 2D collisions, step by step</summary>
  <description>
    <p>
      Place lines, circles and polygons, step a bouncing ball forwards and backwards, and see every projection and
      closest point derived with your own numbers.
    </p>
    <ul>
      <li>Take a course that diagnoses wrong answers</li>
      <li>Have your own formulas derived and drawn</li>
      <li>Set homework with a variant for each student, mark it and hand it back</li>
      <li>Find the frame of your own game in which the ball went through the wall</li>
      <li>Find the case where your own JavaScript or Python function is wrong</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.carom.Carom.desktop</launchable>
  <provides>
    <binary>carom</binary>
    <mediatype>application/x-carom+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
