; Installs for one user, with no administrator. scripts/windows/package defines VERSION, FILES, ICON, OUTPUT and
; REMOVALS, the last being a file with a line that deletes each of FILES.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

Name "Carom"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Carom"

!define CLASSES "Software\Classes"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\carom.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Carom"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\carom.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program's files can be neither replaced nor deleted.
!macro RequireClosed
  ${While} ${FileExists} "$INSTDIR\carom.exe"
    ClearErrors
    Delete "$INSTDIR\carom.exe"
    ${If} ${Errors}
    ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Carom first." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${EndWhile}
!macroend

Section
  !insertmacro RequireClosed
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The shortcut's working folder, where the first file dialog opens.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Carom.lnk" "$INSTDIR\carom.exe"

  WriteRegStr HKCU "${CLASSES}\.carom" "" "Carom.Exercise"
  WriteRegStr HKCU "${CLASSES}\Carom.Exercise" "" "Carom exercise"
  WriteRegStr HKCU "${CLASSES}\Carom.Exercise\DefaultIcon" "" "$INSTDIR\carom.exe,0"
  WriteRegStr HKCU "${CLASSES}\Carom.Exercise\shell\open\command" "" '"$INSTDIR\carom.exe" "%1"'
  WriteRegStr HKCU "${APP_PATH}" "" "$INSTDIR\carom.exe"
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Carom"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\carom.exe,0"
  WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
SectionEnd

; Only what was installed: the user's progress stays, and so does any file that they saved beside the program.
Section Uninstall
  !insertmacro RequireClosed
  Delete "$INSTDIR\uninstall.exe"
  !include "${REMOVALS}"
  Delete "$SMPROGRAMS\Carom.lnk"
  DeleteRegKey HKCU "${CLASSES}\.carom"
  DeleteRegKey HKCU "${CLASSES}\Carom.Exercise"
  DeleteRegKey HKCU "${APP_PATH}"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${NotifyShell_AssocChanged}
SectionEnd
