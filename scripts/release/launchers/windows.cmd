@echo off
title Parlour
rem Windows can run this file from inside the zip, where the other files are not available.
if not exist "%~dp0node\node.exe" (
  echo Parlour must be extracted first.
  echo Right-click the zip file, choose Extract All, and start Parlour from the new folder.
  pause
  exit /b 1
)
"%~dp0node\node.exe" "%~dp0app\cli\parlour.js" serve --open %*
rem The pause leaves time to read an error.
if errorlevel 1 pause
