<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.pigtactoe.PigTacToe</id>
  <name>Pig-Tac-Toe</name>
  <summary>Roll or hold, with a coach that tells the truth</summary>
  <summary xml:lang="de">Würfeln oder sichern, mit einem ehrlichen Coach</summary>
  <summary xml:lang="es">Tira o anota, con un entrenador que dice la verdad</summary>
  <summary xml:lang="fr">Lance ou garde, avec un coach qui dit la vérité</summary>
  <summary xml:lang="pt-BR">Role ou guarde, com um técnico que fala a verdade</summary>
  <summary xml:lang="ru">Бросить или забрать? Тренер скажет правду</summary>
  <summary xml:lang="zh-CN">掷骰还是存分？有位说真话的教练陪你玩</summary>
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
