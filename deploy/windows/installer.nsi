; Installs the game for one user. build-installer.sh defines VERSION, NUMBERS, ROOT, ICON, REMOVALS and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Minesweeper"

Name "$(Game)"
OutFile "${OUTPUT}"
BrandingText "$(Game) ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Minesweeper"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\minesweeper.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RecordsStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include installer-words.nsh

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=${LANG_ENGLISH} "ProductName" "Minesweeper"
VIAddVersionKey /LANG=${LANG_ENGLISH} "FileDescription" "Minesweeper Setup"
VIAddVersionKey /LANG=${LANG_ENGLISH} "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=${LANG_ENGLISH} "LegalCopyright" ""

; A running program cannot be replaced or deleted, and half an installation would not start.
!macro WaitUntilClosed PROGRAM
	${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
		ClearErrors
		FileOpen $0 "$INSTDIR\${PROGRAM}" a
		${IfNot} ${Errors}
			FileClose $0
			${Break}
		${EndIf}
		${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
			SetErrorLevel 2
			Quit
		${EndIf}
	${Loop}
!macroend

!macro AddType TYPE DESCRIPTION
	WriteRegStr HKCU "${CLASSES}\Minesweeper.${TYPE}" "" "${DESCRIPTION}"
	WriteRegStr HKCU "${CLASSES}\Minesweeper.${TYPE}\DefaultIcon" "" "$INSTDIR\minesweeper.exe,0"
	WriteRegStr HKCU "${CLASSES}\Minesweeper.${TYPE}\shell\open\command" "" '"$INSTDIR\minesweeper.exe" "%1"'
!macroend

; The game is always offered under Open with, but takes no extension from another program.
!macro AddExtension EXTENSION TYPE
	WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Minesweeper.${TYPE}" ""
	ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
	ReadRegStr $1 HKLM "${CLASSES}\${EXTENSION}" ""
	${If} "$0$1" == ""
		WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "Minesweeper.${TYPE}"
	${EndIf}
!macroend

!macro RemoveExtension EXTENSION TYPE
	DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Minesweeper.${TYPE}"
	DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
	ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
	${If} $0 == "Minesweeper.${TYPE}"
		DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
	${EndIf}
	DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
!macroend

!macro EachExtension ACTION
	!insertmacro ${ACTION} .mbf Board
	!insertmacro ${ACTION} .abf Board
	!insertmacro ${ACTION} .mine Position
	!insertmacro ${ACTION} .avf Replay
	!insertmacro ${ACTION} .evf Replay
	!insertmacro ${ACTION} .rmv Replay
	!insertmacro ${ACTION} .rawvf Replay
	System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
	!insertmacro WaitUntilClosed minesweeper.exe
	!insertmacro WaitUntilClosed minesweeper-cli.exe

	; Only the installed version knows all of its own files. With _?= it runs in place, so it can be waited for.
	ReadRegStr $0 HKCU "${UNINSTALL}" "InstallLocation"
	${If} $0 != ""
	${AndIf} ${FileExists} "$0\uninstall.exe"
		ExecWait '"$0\uninstall.exe" /S _?=$0' $1
		${If} $1 != 0
			Abort "$(StillRunning)"
		${EndIf}
		Delete "$0\uninstall.exe"
		RMDir "$0"
	${EndIf}

	SetOutPath "$INSTDIR"
	File /r "${ROOT}\*"
	WriteUninstaller "$INSTDIR\uninstall.exe"
	CreateShortcut "$SMPROGRAMS\$(Game).lnk" "$INSTDIR\minesweeper.exe"

	!insertmacro AddType Board "$(Board)"
	!insertmacro AddType Position "$(Position)"
	!insertmacro AddType Replay "$(Replay)"
	!insertmacro EachExtension AddExtension

	WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "$(Game)"
	WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
	WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\minesweeper.exe"
	WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
	WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
	WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
	WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
	WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
	SectionGetSize 0 $0
	WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" $0
SectionEnd

Section Uninstall
	!insertmacro WaitUntilClosed minesweeper.exe
	!insertmacro WaitUntilClosed minesweeper-cli.exe

	; The shortcut is named in the language of the day it was installed.
	ReadRegStr $0 HKCU "${UNINSTALL}" "DisplayName"
	Delete "$SMPROGRAMS\$0.lnk"
	DeleteRegKey HKCU "${UNINSTALL}"
	DeleteRegKey HKCU "${CLASSES}\Minesweeper.Board"
	DeleteRegKey HKCU "${CLASSES}\Minesweeper.Position"
	DeleteRegKey HKCU "${CLASSES}\Minesweeper.Replay"
	!insertmacro EachExtension RemoveExtension

	; Files go by name, as the player may have chosen a folder that holds others.
	!include "${REMOVALS}"
	Delete "$INSTDIR\uninstall.exe"
	RMDir "$INSTDIR"
SectionEnd
