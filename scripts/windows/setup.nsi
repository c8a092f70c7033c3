; The installer. It needs no administrator, and the only folder that it ever empties is RUNTIME,
; so work that was saved beside the program is as safe as work saved anywhere else.
!include common.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\${RUNTIME}"
!define UNINSTALLER "$INSTDIR\Uninstall Logit Lab.exe"
!define SHORTCUT "$SMPROGRAMS\Logit Lab.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\LogitLab"
!define ENDING "Software\Classes\.logitlab"
!define KIND "LogitLab.Document"
!define KIND_KEY "Software\Classes\${KIND}"

SetCompressor /SOLID lzma
SetCompressorDictSize 64
InstallDir "$LOCALAPPDATA\Programs\Logit Lab"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Logit Lab ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Start
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_PRE KeepFolderOfUpgrade
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WorkStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString TooOld ${LANG_ENGLISH} "Logit Lab needs Windows 10 or later."
LangString TooOld ${LANG_SIMPCHINESE} "Logit Lab 需要 Windows 10 或更高版本。"
LangString Running ${LANG_ENGLISH} "Logit Lab is running. Close it, and then try again."
LangString Running ${LANG_SIMPCHINESE} "Logit Lab 正在运行。请先关闭它，然后重试。"
LangString WorkStays ${LANG_ENGLISH} "Logit Lab will be removed. Your documents, autosaved work and preferences will stay."
LangString WorkStays ${LANG_SIMPCHINESE} "即将卸载 Logit Lab。您的文档、自动保存的内容和偏好设置都会保留。"
LangString Document ${LANG_ENGLISH} "Logit Lab document"
LangString Document ${LANG_SIMPCHINESE} "Logit Lab 文档"

; Windows lets nobody write to a program that is running. Half of one must not be deleted under it.
!macro WaitUntilClosed NAME
    ${DoWhile} ${FileExists} "${PROGRAM}\${NAME}"
        ClearErrors
        FileOpen $0 "${PROGRAM}\${NAME}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilAllClosed
    !insertmacro WaitUntilClosed pythonw.exe
    !insertmacro WaitUntilClosed python.exe
!macroend

!macro EditPath VERB
    ExecWait '"${PYTHONW}" -I "${PROGRAM}\user_path.py" ${VERB}'
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro AnnounceAssociations
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

; A second folder would leave the first copy behind, with nothing to remove it.
Function KeepFolderOfUpgrade
    ${If} ${FileExists} "${UNINSTALLER}"
        Abort
    ${EndIf}
FunctionEnd

Function Start
    Exec '"${PYTHONW}" ${WINDOW}'
FunctionEnd

Section
    !insertmacro WaitUntilAllClosed
    ; Modules that a newer version has dropped must not linger.
    RMDir /r "${PROGRAM}"
    SetOutPath "${PROGRAM}"
    File /r "${FILES}/*"
    WriteUninstaller "${UNINSTALLER}"

    SetOutPath "$DOCUMENTS" ; the shortcut's working folder
    CreateShortcut "${SHORTCUT}" "${PYTHONW}" '${WINDOW}' "${PROGRAM}\logitlab.ico"
    !insertmacro EditPath add

    WriteRegStr HKCU "${ENDING}" "" "${KIND}"
    WriteRegStr HKCU "${KIND_KEY}" "" "$(Document)"
    WriteRegStr HKCU "${KIND_KEY}\DefaultIcon" "" "${PROGRAM}\logitlab.ico"
    WriteRegStr HKCU "${KIND_KEY}\Application" ApplicationName "Logit Lab"
    WriteRegStr HKCU "${KIND_KEY}\Application" ApplicationIcon "${PROGRAM}\logitlab.ico"
    WriteRegStr HKCU "${KIND_KEY}\shell\open\command" "" '"${PYTHONW}" ${WINDOW} "%1"'
    !insertmacro AnnounceAssociations

    WriteRegStr HKCU "${LISTING}" DisplayName "Logit Lab"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}\logitlab.ico"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilAllClosed
    !insertmacro EditPath remove
    RMDir /r "${PROGRAM}"
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR" ; only if it is empty
    Delete "${SHORTCUT}"

    ReadRegStr $0 HKCU "${ENDING}" ""
    ${If} $0 == "${KIND}"
        DeleteRegKey HKCU "${ENDING}"
    ${EndIf}
    DeleteRegKey HKCU "${KIND_KEY}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro AnnounceAssociations
SectionEnd
