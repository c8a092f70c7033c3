; __main__.py defines VERSION, OUTPUT, RUNTIME (a folder's name) and FILES (its contents).
Target amd64-unicode
Name "Logit Lab"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true

!define ICON "${FILES}/logitlab.ico"
; Windows wants four numbers, where a version may end in letters.
!searchparse "${VERSION}" "" MAJOR "." MINOR "."
VIProductVersion "${MAJOR}.${MINOR}.0.0"
VIAddVersionKey /LANG=0 ProductName "Logit Lab"
VIAddVersionKey /LANG=0 FileDescription "Logit Lab"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; The logitlab-window command, with no process left waiting on it, so that the taskbar takes the
; window for the shortcut's own.
!define WINDOW '-I "$INSTDIR\${RUNTIME}\bin\logitlab-window.exe"'
!define PYTHONW "$INSTDIR\${RUNTIME}\pythonw.exe"
