# Started by dgitl-kiosk.cmd. A shell does not wait for a windowed program, and Electron cannot read its keyboard.
# This is for Windows PowerShell 5.1, which misreads anything but ASCII here. It has not been run on Windows.
$ErrorActionPreference = 'Stop'
$utf8 = New-Object Text.UTF8Encoding $false

function Exit-Refusing($reason) {
  [Console]::Error.WriteLine($reason)
  exit 2
}

# The question goes to standard error, so that it is seen when the output goes to a file.
function Read-Hidden($question) {
  [Console]::Error.Write($question)
  $typed = ''
  while (($key = [Console]::ReadKey($true)).Key -ne 'Enter') {
    if ($key.Key -eq 'Backspace') { $typed = $typed -replace '.$' }
    elseif (-not [char]::IsControl($key.KeyChar)) { $typed += $key.KeyChar }
  }
  [Console]::Error.WriteLine()
  $typed
}

function Read-Secret($isNewPin) {
  if ([Console]::IsInputRedirected) {
    $piped = New-Object IO.StreamReader ([Console]::OpenStandardInput()), $utf8
    return $piped.ReadToEnd() -replace '[\r\n]+$'
  }
  if (-not $isNewPin) { return Read-Hidden 'Password of the test account: ' }
  $pin = Read-Hidden 'New PIN: '
  if ($pin -ceq (Read-Hidden 'Again: ')) { return $pin }
  Exit-Refusing 'The PIN was not confirmed.'
}

# Windows passes a single line, in which backslashes count double before a quotation mark.
function Format-Argument($word) {
  '"' + ($word -replace '(\\*)"', '$1$1\"' -replace '(\\+)$', '$1$1') + '"'
}

# $args will not do, because PowerShell splits --config=C:\terminal.json at the colon.
$line = [Environment]::GetCommandLineArgs()
$words = @($line | Select-Object -Skip ([Array]::IndexOf($line, '-File') + 2))

$start = New-Object Diagnostics.ProcessStartInfo
$start.FileName = [IO.Path]::Combine([IO.Path]::GetDirectoryName($PSScriptRoot), 'dgitl-kiosk.exe')
$start.Arguments = @($words | ForEach-Object { Format-Argument $_ }) -join ' '
$start.UseShellExecute = $false
$start.RedirectStandardOutput = $true
$start.RedirectStandardError = $true

$needsSecret = ($words -cmatch '^--(hash-pin|check-backend)(=|$)') -and -not ($words -cmatch '^(--help|-h|--version)$')
if ($needsSecret -and -not $env:DGITL_SECRET) {
  $env:DGITL_SECRET = Read-Secret ($words -ccontains '--hash-pin')
  # Windows drops an empty variable, and the app would then advise using this launcher.
  if (-not $env:DGITL_SECRET) { Exit-Refusing 'No PIN or password was given.' }
}

# The app's bytes are passed on as they are. The console belongs to the caller, who gets its code page back.
$callersEncoding = [Console]::OutputEncoding
try {
  [Console]::OutputEncoding = $utf8
  $app = [Diagnostics.Process]::Start($start)
  $errors = $app.StandardError.BaseStream.CopyToAsync([Console]::OpenStandardError())
  $app.StandardOutput.BaseStream.CopyTo([Console]::OpenStandardOutput())
  $errors.Wait()
  $app.WaitForExit()
} finally {
  [Console]::OutputEncoding = $callersEncoding
}
exit $app.ExitCode
