<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.pigtactoe.PigTacToe</id>
  <name>Pig-Tac-Toe</name>
  <summary>Roll or hold, with a coach that tells the truth</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Pig Solitaire is a dice game of pushing your luck. It and tic-tac-toe are solved exactly, so a
      coach can grade your choices and show you where to hold, and your stats can show whether you are
      getting better.
    </p>
  </description>
  <launchable type="desktop-id">pig-tac-toe.desktop</launchable>
  <provides>
    <binary>pig-tac-toe</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  ${homepage}
  <releases>
    <release version="${version}" date="${date}"/>
  </releases>
</component>
