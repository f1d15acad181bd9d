@echo off
rem Double-click to play. Arguments go to nippon, as with ./run.
setlocal
set "NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"
if not exist "%~dp0scripts\launch.py" goto zipped

set "PYTHON=py -3"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start
set "PYTHON=python"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start
set "PYTHON=python3"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start

chcp 65001 >nul
type "%~dp0scripts\get-python.txt"
pause
exit /b 1

:zipped
rem Explorer unpacks only this file when it is started from inside a ZIP.
chcp 65001 >nul
echo Extract the whole ZIP first, then start run.cmd in the new folder.
echo ZIP 파일의 압축을 모두 푼 뒤, 그 폴더의 run.cmd를 실행해 주세요.
pause
exit /b 1

:start
%PYTHON% "%~dp0run" %*
set "STATUS=%ERRORLEVEL%"
rem After a double click the window would close before the error could be read.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
