@echo off
title Parlour
rem Windows can run this file from inside the zip, where the other files are not available.
if not exist "%~dp0node\node.exe" (
  echo Parlour must be extracted first.
  echo Right-click the zip file, choose Extract All, and start Parlour from the new folder.
  rem These lines are ASCII, which every code page shows. Read me.txt has the whole guide.
  echo.
  echo ES: Haz clic derecho en el archivo zip y elige Extraer todo.
  echo FR: Faites un clic droit sur le fichier zip et choisissez Extraire tout.
  echo DE: Klicke mit rechts auf die Zip-Datei und dann auf Alle extrahieren.
  echo PT: Abra o menu do arquivo zip e escolha Extrair Tudo.
  pause
  exit /b 1
)
"%~dp0node\node.exe" "%~dp0app\cli\parlour.js" serve --open %*
rem The pause leaves time to read an error.
if errorlevel 1 pause
