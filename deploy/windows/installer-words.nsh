; The installer's own words. NSIS has the rest, and picks the system's language, or else the first here.
!insertmacro MUI_LANGUAGE English
LangString Game ${LANG_ENGLISH} "Minesweeper"
LangString Board ${LANG_ENGLISH} "Minesweeper board"
LangString Position ${LANG_ENGLISH} "Minesweeper position"
LangString Replay ${LANG_ENGLISH} "Minesweeper replay"
LangString StillRunning ${LANG_ENGLISH} "Minesweeper is still running. Close it, then try again."
LangString RecordsStay ${LANG_ENGLISH} "Minesweeper will be removed from this folder. Your games, records and settings are kept."

!insertmacro MUI_LANGUAGE German
LangString Game ${LANG_GERMAN} "Minesweeper"
LangString Board ${LANG_GERMAN} "Minesweeper-Spielfeld"
LangString Position ${LANG_GERMAN} "Minesweeper-Stellung"
LangString Replay ${LANG_GERMAN} "Minesweeper-Aufzeichnung"
LangString StillRunning ${LANG_GERMAN} "Minesweeper läuft noch. Schließen Sie es und versuchen Sie es erneut."
LangString RecordsStay ${LANG_GERMAN} "Minesweeper wird aus diesem Ordner entfernt. Ihre Spiele, Rekorde und Einstellungen bleiben erhalten."

!insertmacro MUI_LANGUAGE Spanish
LangString Game ${LANG_SPANISH} "Buscaminas"
LangString Board ${LANG_SPANISH} "Tablero de Buscaminas"
LangString Position ${LANG_SPANISH} "Posición de Buscaminas"
LangString Replay ${LANG_SPANISH} "Repetición de Buscaminas"
LangString StillRunning ${LANG_SPANISH} "Buscaminas sigue abierto. Ciérrelo y vuelva a intentarlo."
LangString RecordsStay ${LANG_SPANISH} "Buscaminas se eliminará de esta carpeta. Sus partidas, récords y ajustes se conservan."

!insertmacro MUI_LANGUAGE Turkish
LangString Game ${LANG_TURKISH} "Mayın Tarlası"
LangString Board ${LANG_TURKISH} "Mayın Tarlası tahtası"
LangString Position ${LANG_TURKISH} "Mayın Tarlası konumu"
LangString Replay ${LANG_TURKISH} "Mayın Tarlası oyun kaydı"
LangString StillRunning ${LANG_TURKISH} "Mayın Tarlası hâlâ açık. Kapatıp yeniden deneyin."
LangString RecordsStay ${LANG_TURKISH} "Mayın Tarlası bu klasörden kaldırılacak. Oyunlarınız, rekorlarınız ve ayarlarınız korunur."

!insertmacro MUI_LANGUAGE SimpChinese
LangString Game ${LANG_SIMPCHINESE} "扫雷"
LangString Board ${LANG_SIMPCHINESE} "扫雷棋盘"
LangString Position ${LANG_SIMPCHINESE} "扫雷局面"
LangString Replay ${LANG_SIMPCHINESE} "扫雷录像"
LangString StillRunning ${LANG_SIMPCHINESE} "扫雷仍在运行。请先关闭它，然后重试。"
LangString RecordsStay ${LANG_SIMPCHINESE} "将从此文件夹中移除扫雷。你的对局、纪录和设置都会保留。"
