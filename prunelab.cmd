@echo off
rem Builds the jar if it is missing or stale, then runs it.
setlocal
set "ROOT=%~dp0"
set "JAR=%ROOT%harness\target\prunelab.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "$jar = (Get-Item -LiteralPath $env:JAR).LastWriteTime; Set-Location -LiteralPath $env:ROOT; if (@(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem *\src\main -Recurse) | Where-Object LastWriteTime -gt $jar) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo prunelab: building the jar 1>&2
call mvn -q -B -Dquick -Dmaven.test.skip -f "%ROOT%pom.xml" package <nul 1>&2
if errorlevel 1 exit /b 1

:run
"%JAVA%" -XX:+UseSerialGC %PRUNELAB_JAVA_OPTS% -jar "%JAR%" %*
exit /b %errorlevel%
