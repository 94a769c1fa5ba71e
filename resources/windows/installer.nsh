# electron-builder's own installer and uninstaller end a running app, which may be in the middle of a citizen's visit.
# These macros replace that with a refusal. They have been run under Wine, and not on Windows.

!ifndef INSTALL_MODE_PER_ALL_USERS
  !error "Keep nsis.perMachine on. Without it the installer elevates a copy of itself, which skips the check."
!endif

!define SHARING_VIOLATION 32
# Deployment tools try again later after this exit code.
!define TRY_AGAIN_LATER 1618

# A program that any user is running cannot be opened for writing. Other errors do not count: the file is missing
# before the first install, and access is denied to the uninstaller until it has elevated itself and checks again.
!macro jumpIfRunningIn FOLDER LABEL
  StrCpy $R0 "${FOLDER}\${APP_EXECUTABLE_FILENAME}"
  # GENERIC_WRITE, shared in every way, and OPEN_EXISTING, so the file stays as it is.
  System::Call 'kernel32::CreateFileW(w R0, i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .R0 ?e'
  Pop $R1
  ${If} $R0 <> -1
    System::Call 'kernel32::CloseHandle(p R0)'
  ${ElseIf} $R1 = ${SHARING_VIOLATION}
    Goto ${LABEL}
  ${EndIf}
!macroend

!macro customCheckAppRunning
  checkApp:
    !insertmacro jumpIfRunningIn $INSTDIR appIsRunning
    # After /D= names a new folder, the old version is still removed from this one.
    ReadRegStr $R2 HKLM "${INSTALL_REGISTRY_KEY}" InstallLocation
    ${If} $R2 != ""
      !insertmacro jumpIfRunningIn $R2 appIsRunning
    ${EndIf}
    Goto appIsStopped
  appIsRunning:
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
      "${PRODUCT_NAME} rulează pe acest calculator, poate în contul altui utilizator. Când nu îl folosește nimeni, închideți-l sau opriți-l din panoul personalului, apoi încercați din nou." \
      /SD IDCANCEL IDRETRY checkApp
    SetErrorLevel ${TRY_AGAIN_LATER}
    Quit
  appIsStopped:
    ClearErrors
!macroend

# The old version's uninstaller refuses if the app has started since the check. The template would then wait on a
# message even in a silent run. $R0 is that uninstaller's exit code, and an error means that there was none to run.
!macro customUnInstallCheck
  ${IfNot} ${Errors}
  ${AndIf} $R0 != 0
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(uninstallFailed): $R0" /SD IDOK
    SetErrorLevel $R0
    Quit
  ${EndIf}
!macroend
