# Signs a file, or each program and library under a folder that its maker has not signed: Smart App Control checks all.
# CERTIFICATE is a .pfx file in base64, and PASSWORD opens it.
param([Parameter(Mandatory)] [string] $Path)
$ErrorActionPreference = 'Stop'

$signtool = Get-ChildItem "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
$files = if (Test-Path $Path -PathType Leaf) { Get-Item $Path } else {
    Get-ChildItem $Path -Recurse -File -Include *.exe, *.dll, *.pyd |
        Where-Object { (Get-AuthenticodeSignature $_.FullName).SignatureType -ne 'Authenticode' }
}
$certificate = Join-Path $env:RUNNER_TEMP certificate.pfx
[IO.File]::WriteAllBytes($certificate, [Convert]::FromBase64String($env:CERTIFICATE))
try {
    foreach ($file in $files.FullName) {
        & $signtool sign /f $certificate /p $env:PASSWORD /fd SHA256 /tr http://timestamp.digicert.com /td SHA256 $file
        if ($LASTEXITCODE) { throw "signtool ended with $LASTEXITCODE for $file." }
    }
} finally {
    Remove-Item $certificate
}
