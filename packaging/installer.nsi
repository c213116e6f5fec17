; The Windows installer: for one user, with no administrator. downloads.py defines the names in ${}.
; Wine without its 32-bit half can run only a 64-bit installer, which Debian's NSIS makes and Windows' own does not.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define CAMPAIGN "Dicebeast.Campaign"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Dicebeast"

Name "Dicebeast"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Dicebeast"
BrandingText "Dicebeast ${VERSION}"

; The uninstaller can be signed only here, before it is packed. "= 0" stops the build if signing fails.
!ifdef SIGNER
    !uninstfinalize 'pwsh -NoProfile -File "${SIGNER}" "%1"' = 0
    !finalize 'pwsh -NoProfile -File "${SIGNER}" "%1"' = 0
!endif

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Dicebeast"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Dicebeast Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDEBAR}"
!define MUI_WELCOMEPAGE_TEXT "This installs Dicebeast ${VERSION} for you alone, so it needs no administrator.$\n$\n\
    If you have an earlier version, it is replaced. Your campaigns, backups and settings are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Dicebeast.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Dicebeast. Your campaigns, backups and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Dicebeast is open. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
            Abort "Dicebeast is still open, so nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

; By name, so that a campaign saved beside the program survives.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "Dicebeast.exe"
    !insertmacro WaitUntilClosed "dicebeast-cli.exe"
    ${If} ${FileExists} "$INSTDIR\Dicebeast.exe"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "$INSTDIR\Dicebeast.exe"
    Delete "$INSTDIR\dicebeast-cli.exe"
    Delete "$INSTDIR\${LICENCES}"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_OK "Dicebeast needs 64-bit Windows 10 or 11." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${APP}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Dicebeast.lnk" "$INSTDIR\Dicebeast.exe"

    WriteRegStr HKCU "${CLASSES}\.dicebeast" "" "${CAMPAIGN}"
    WriteRegStr HKCU "${CLASSES}\${CAMPAIGN}" "" "Dicebeast campaign"
    WriteRegStr HKCU "${CLASSES}\${CAMPAIGN}\DefaultIcon" "" "$INSTDIR\Dicebeast.exe,0"
    WriteRegStr HKCU "${CLASSES}\${CAMPAIGN}\shell\open\command" "" '"$INSTDIR\Dicebeast.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" DisplayName "Dicebeast"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Dicebeast.exe,0"
    WriteRegStr HKCU "${LISTING}" Publisher "The Dicebeast maintainers"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Dicebeast.lnk"
    DeleteRegKey HKCU "${CLASSES}\.dicebeast"
    DeleteRegKey HKCU "${CLASSES}\${CAMPAIGN}"
    DeleteRegKey HKCU "${LISTING}"
    ${RefreshShellIcons}
SectionEnd
