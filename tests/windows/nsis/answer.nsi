# Waits for a message with a Retry button, writes down its text in C:\recorded.txt, and presses BUTTON if there is one.
!include LogicLib.nsh
!include WinMessages.nsh
SilentInstall silent
Section
  StrCpy $0 0
  ${Do}
    Sleep 200
    FindWindow $0 "#32770" "" 0 $0
    GetDlgItem $1 $0 4
    IsWindow $1 0 +2
    ${Break}
  ${Loop}
  Sleep 500
  GetDlgItem $1 $0 0xFFFF
  System::Call 'user32::GetWindowTextW(p r1, w .r2, i ${NSIS_MAX_STRLEN})'
  FileOpen $3 C:\recorded.txt w
  FileWriteUTF16LE $3 $2
  !ifdef BUTTON
    SendMessage $0 ${WM_COMMAND} ${BUTTON} 0
  !endif
SectionEnd
