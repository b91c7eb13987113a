@echo off
rem Finds or installs the tools, then forwards to cmake\build.cmake, which holds the steps.
setlocal
cd /d "%~dp0"
set "verb=%~1"
set "vswhere=%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe"
rem Tools answer through this file. A missing command in a pipe ends the script without a word, and
rem the brackets in vswhere's path would end a "for" command early.
set "answer=%TEMP%\quatd-%RANDOM%%RANDOM%.txt"

rem Set by an outer dotnet build, these would point Visual Studio's MSBuild at the .NET SDK's files.
set MSBuildExtensionsPath=
set MSBuildSDKsPath=
set MSBUILD_EXE_PATH=
rem The presets leave the generator to CMake, whose default is the newest Visual Studio.
set CMAKE_GENERATOR=

for %%v in (run test pack check tdsim bench lab native) do if "%verb%"=="%%v" goto known
echo Usage: .\build.cmd run ^| test ^| pack ^| check ^| tdsim ^| bench ^| lab
exit /b 1

:known
rem MSBuild calls "native", and a build must not install anything unasked.
if "%verb%"=="native" goto need_cmake

call :find_sdk
if defined sdk goto need_git
rem A terminal's PATH is older than an installation, and may lead to a dotnet without this SDK.
set "PATH=%ProgramFiles%\dotnet;%PATH%"
call :find_sdk
if not defined sdk call :install Microsoft.DotNet.SDK.10
if not defined sdk call :find_sdk
if defined sdk goto need_git
echo The .NET 10 SDK is missing: install it from https://dotnet.microsoft.com/download
exit /b 1

:need_git
if not "%verb%"=="test" goto need_cmake
set "PATH=%PATH%;%ProgramFiles%\Git\cmd;%LOCALAPPDATA%\Programs\Git\cmd"
call :find_git
if not defined git call :install Git.Git
if not defined git call :find_git
if defined git goto need_cmake
echo Git, which the tests use, is missing: install it from https://git-scm.com
exit /b 1

:need_cmake
call :find_cmake
if defined cmake goto forward
if not "%verb%"=="native" call :install Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait --norestart --add Microsoft.VisualStudio.Workload.VCTools --add Microsoft.VisualStudio.Component.VC.Tools.ARM64 --includeRecommended"
call :find_cmake
if defined cmake goto forward
echo The C++ tools are missing: add "Desktop development with C++" in the Visual Studio Installer.
exit /b 1

:forward
"%cmake%" -P cmake\build.cmake -- %*
exit /b %errorlevel%

:find_sdk
set sdk=
dotnet --list-sdks >"%answer%" 2>nul
for /f "usebackq delims=." %%v in ("%answer%") do if %%v GEQ 10 set sdk=%%v
del "%answer%" 2>nul
exit /b 0

:find_git
set git=
git --version >nul 2>nul
if "%errorlevel%"=="0" set git=found
exit /b 0

:find_cmake
set cmake=
if not exist "%vswhere%" exit /b 0
"%vswhere%" -latest -products * -version 17.5 -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 Microsoft.VisualStudio.Component.VC.CMake.Project -find Common7\IDE\CommonExtensions\Microsoft\CMake\CMake\bin\cmake.exe >"%answer%"
set /p cmake=<"%answer%"
del "%answer%"
exit /b 0

rem The caller looks for the tool again, since winget also reports "restart to finish" as a failure.
:install
winget --version >nul 2>nul
if not "%errorlevel%"=="0" goto no_winget
echo Installing %1 with winget, which accepts its licence terms for you.
winget install --source winget --accept-source-agreements --accept-package-agreements --exact --id %*
rem Its codes are negative, which "if errorlevel 1" takes for success.
if not "%errorlevel%"=="0" echo winget ended with code %errorlevel% for %1.
exit /b 0

:no_winget
echo %1 cannot be installed for you without winget, which comes with "App Installer" in the Microsoft Store.
exit /b 0
