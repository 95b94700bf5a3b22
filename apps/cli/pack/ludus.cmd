@echo off
rem Runs Ludus on Windows. Try: .\ludus.cmd --help
setlocal
set "LUDUS_COMMAND=.\ludus.cmd"
if not exist "%~dp0ludus-tools\start.mjs" goto zipped
for /d %%d in ("%~dp0ludus-tools\node-v*") do set "PATH=%%~d;%%~d\%%~nxd;%PATH%"
where node >nul 2>nul
if errorlevel 1 goto missing
call node -e "{{test}}"
if errorlevel 1 goto old
node "%~dp0ludus-tools\start.mjs" %*
set "status=%errorlevel%"
goto end

:zipped
echo The folder ludus-tools is missing. Right-click the zip, choose Extract All, and use the folder that it makes. 1>&2
set "status=2"
goto end

:missing
echo Node is not installed. Ludus needs Node {{node}} or later. 1>&2
goto advice

:old
for /f %%v in ('node --version') do echo This computer has Node %%v, which is too old. Ludus needs Node {{node}} or later. 1>&2

:advice
echo Get the LTS version from https://nodejs.org/en/download, install it, and open a new terminal. 1>&2
echo No right to install programs? Download the standalone binary from that page instead, unzip it, 1>&2
echo and move its folder, whose name starts with node-v, into the folder ludus-tools. 1>&2
set "status=2"

:end
rem A double-click gives no arguments, and its window would close before it could be read.
if "%~1"=="" pause
exit /b %status%
