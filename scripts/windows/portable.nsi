; "Logit Lab.exe" of the portable zip. It installs nothing: it starts the window, and has it keep
; preferences and autosaved work beside itself, so that none is left on a shared computer.
!include common.nsh
!include FileFunc.nsh

Icon "${ICON}"
SilentInstall silent

Section
    StrCpy $INSTDIR $EXEDIR
    System::Call 'kernel32::SetEnvironmentVariable(t "LOGITLAB_HOME", t "$EXEDIR\home")'
    ${GetParameters} $0
    ClearErrors
    Exec '"${PYTHONW}" ${WINDOW} $0'
    IfErrors 0 +2
        MessageBox MB_ICONSTOP "Extract the whole zip first, then start Logit Lab from the new folder.$\n$\n请先解压整个压缩包，再从解压出的文件夹启动 Logit Lab。"
SectionEnd
