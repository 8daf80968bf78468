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
rem What would change our JVM is set aside, and a user's program gets it back.
set "PRUNELAB_USERS__JAVA_OPTIONS=%_JAVA_OPTIONS%" & set "_JAVA_OPTIONS="
set "PRUNELAB_USERS_JAVA_TOOL_OPTIONS=%JAVA_TOOL_OPTIONS%" & set "JAVA_TOOL_OPTIONS="
set "PRUNELAB_USERS_JDK_JAVA_OPTIONS=%JDK_JAVA_OPTIONS%" & set "JDK_JAVA_OPTIONS="
"%JAVA%" -XX:+UseSerialGC %PRUNELAB_JAVA_OPTS% -jar "%JAR%" %*
exit /b %errorlevel%
