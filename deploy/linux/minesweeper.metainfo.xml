<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.minesweeper.Minesweeper</id>
  <!-- AppStream accepts this file only under a permissive licence. It says nothing of the program's. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Minesweeper</name>
  <name xml:lang="de">Minesweeper</name>
  <name xml:lang="es">Buscaminas</name>
  <name xml:lang="tr">Mayın Tarlası</name>
  <name xml:lang="zh-CN">扫雷</name>
  <summary>Clear the minefield, with hints that say why</summary>
  <summary xml:lang="de">Räume das Minenfeld, mit Tipps, die den Grund nennen</summary>
  <summary xml:lang="es">Despeja el campo de minas, con pistas que explican por qué</summary>
  <summary xml:lang="tr">Nedenini açıklayan ipuçlarıyla mayın tarlasını temizleyin</summary>
  <summary xml:lang="zh-CN">清除雷区，每条提示都说明理由</summary>
  <description>
    <p>
      The classic puzzle, with a solver that knows exactly what you can know. Its hints prove a
      cell safe and explain the proof, and after a loss it tells you whether the guess was forced.
    </p>
    <p xml:lang="de">
      Das klassische Rätsel, mit einem Löser, der genau weiß, was du wissen kannst. Seine Tipps beweisen,
      dass ein Feld sicher ist, und erklären den Beweis. Nach einer Niederlage sagt er dir, ob du raten musstest.
    </p>
    <p xml:lang="es">
      El juego clásico, con un solucionador que sabe exactamente lo que puedes saber. Sus pistas demuestran
      que una casilla es segura y explican por qué, y tras una derrota te dice si era inevitable adivinar.
    </p>
    <p xml:lang="tr">
      Neyi bilebileceğinizi tam olarak bilen bir çözücüyle klasik bulmaca. İpuçları bir karenin güvenli
      olduğunu kanıtlar ve kanıtı açıklar; kaybettiğinizde tahminin zorunlu olup olmadığını söyler.
    </p>
    <p xml:lang="zh-CN">
      经典的扫雷游戏，配有一个确切知道你能推断出什么的求解器。提示会证明某个方格安全并讲解推理过程；失败后，它会告诉你那次猜测是否无法避免。
    </p>
    <ul>
      <li>Boards that never force a guess</li>
      <li xml:lang="de">Spielfelder, auf denen man nie raten muss</li>
      <li xml:lang="es">Tableros que nunca obligan a adivinar</li>
      <li xml:lang="tr">Asla tahmine zorlamayan tahtalar</li>
      <li xml:lang="zh-CN">无需猜测的棋盘</li>
      <li>Tournament mouse rules, and full keyboard and screen-reader play</li>
      <li xml:lang="de">Mausregeln wie im Turnier, und ganz mit Tastatur und Screenreader spielbar</li>
      <li xml:lang="es">Reglas de ratón de torneo, y juego completo con teclado y lector de pantalla</li>
      <li xml:lang="tr">Turnuva fare kuralları; klavye ve ekran okuyucuyla eksiksiz oyun</li>
      <li xml:lang="zh-CN">比赛标准的鼠标规则，并完整支持键盘和屏幕阅读器</li>
      <li>Records, and a replay of every game</li>
      <li xml:lang="de">Rekorde und eine Aufzeichnung jedes Spiels</li>
      <li xml:lang="es">Récords y una repetición de cada partida</li>
      <li xml:lang="tr">Rekorlar ve her oyunun kaydı</li>
      <li xml:lang="zh-CN">成绩纪录，以及每一局的录像</li>
      <li>A game that is saved as you play</li>
      <li xml:lang="de">Das Spiel wird laufend gespeichert</li>
      <li xml:lang="es">La partida se guarda mientras juegas</li>
      <li xml:lang="tr">Siz oynadıkça kaydedilen oyun</li>
      <li xml:lang="zh-CN">游戏进度随时自动保存</li>
    </ul>
  </description>
  <launchable type="desktop-id">minesweeper.desktop</launchable>
  <provides>
    <binary>minesweeper</binary>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>application/x-minesweeper-position</mediatype>
    <mediatype>application/x-minesweeper-replay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
