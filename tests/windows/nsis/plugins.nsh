# Stand-ins for the plug-ins that electron-builder downloads. The user is an administrator who needs no elevation.
!include LogicLib.nsh
!include FileFunc.nsh

# In a 64-bit build the branch of the template for 32-bit Windows is never reached.
!pragma warning disable 6012

!define UAC_IsAdmin `1 = 1`
!define UAC_IsInnerInstance `1 = 0`
!macro UAC_RunElevated
!macroend

!define StdUtils.GetParentPath `!insertmacro parentPath`
!macro parentPath OUT PATH
  ${GetParent} "${PATH}" ${OUT}
!macroend

!define StdUtils.GetAllParameters `!insertmacro allParameters`
!macro allParameters OUT TRUNCATE
  System::Call 'kernel32::GetCommandLineW() w .s'
  Pop ${OUT}
!macroend

!define StdUtils.TestParameter `!insertmacro testParameter`
!macro testParameter OUT NAME
  ClearErrors
  ${GetOptions} $CMDLINE "--${NAME}" ${OUT}
  StrCpy ${OUT} "true"
  IfErrors 0 +2
  StrCpy ${OUT} "false"
!macroend

!define StdUtils.ExecShellAsUser `!insertmacro execAsUser`
!macro execAsUser OUT FILE VERB ARGUMENTS
  ExecShell "${VERB}" "${FILE}" "${ARGUMENTS}"
!macroend
