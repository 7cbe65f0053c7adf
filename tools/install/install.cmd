@echo off
rem Installs or upgrades zine on Windows. This only fetches a Python, which runs installer.py.
setlocal
if not defined ZINE_INSTALL_IN set "ZINE_INSTALL_IN=%LOCALAPPDATA%"
set "place=%ZINE_INSTALL_IN%\zine-program"
if not defined ZINE_MICROMAMBA_URL set "ZINE_MICROMAMBA_URL=https://github.com/mamba-org/micromamba-releases/releases/download"
set "PATH=%SystemRoot%\System32"
set "why=Unzip the whole of zine's folder with Extract All, and run this where it is."
if not exist "%~dp0..\..\pyproject.toml" goto stop
for /f "usebackq tokens=1,2" %%a in ("%~dp0micromamba.sha256") do if "%%~nb"=="micromamba-win-64" set "pin=%%a%%b"
mkdir "%place%\downloads" 2>nul
set "mamba=%place%\downloads\micromamba.exe"

echo Fetching Python and Pango. This may take some minutes.
set "why=micromamba could not be fetched. Check your connection, and run this again."
curl.exe -fsSLo "%mamba%" "%ZINE_MICROMAMBA_URL%/%pin:~64%"
if %errorlevel% neq 0 goto stop
set "why=What was fetched is not the micromamba that was expected, so it was not run."
certutil.exe -hashfile "%mamba%" SHA256 >"%mamba%.sha256"
find.exe "%pin:~0,64%" "%mamba%.sha256" >nul
if %errorlevel% neq 0 goto stop
rem It needs Microsoft's C++ library, which a new Windows has only among Edge's files.
for /d %%d in ("%ProgramFiles(x86)%\Microsoft\Edge\Application\*.*.*") do set "PATH=%PATH%;%%d"
set "why=Install the Microsoft Visual C++ Redistributable for x64, and run this again."
"%mamba%" --version >nul
if %errorlevel% neq 0 goto stop
set "new=%place%\versions\%RANDOM%%RANDOM%"
set "CONDA_PKGS_DIRS=%place%\downloads\pkgs"
set "why=Python and Pango could not be fetched. Check your connection and free space, and run this again."
"%mamba%" create -qy -r "%place%\downloads" -p "%new%" --override-channels -c conda-forge -f "%~dp0environment.yml"
if %errorlevel% neq 0 goto stop
"%new%\python.exe" -E -s -B -X utf8 "%~dp0installer.py"
if %errorlevel% neq 0 goto failed
if not defined CI pause
exit /b 0

:stop
echo.
echo %why%
echo Nothing that you had has been changed.
:failed
if not defined CI pause
exit /b 1
