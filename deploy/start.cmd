@echo off
rem Runs the bot on Windows, and again if it fails. The wait keeps a crash loop below Discord's 1,000 logins a day.
cd /d "%~dp0.."
:run
node --max-semi-space-size=2 dist\src\cli\main.js start && exit /b
timeout /t 90 /nobreak
goto run
