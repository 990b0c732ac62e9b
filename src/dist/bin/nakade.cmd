@echo off
rem Runs nakade. NAKADE_JAVA_OPTS holds more options for the JVM, such as -Xmx2g.
setlocal DisableDelayedExpansion

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "java=%%~$PATH:j"
if not exist "%java%" goto noJava

set "chosen=- %NAKADE_JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% %_JAVA_OPTIONS% "
set "chosen=%chosen:"=%"
set "young="
set "collector="
rem Young objects are few and small; the room goes to the search tables.
if "%chosen:-Xm=%"=="%chosen%" if "%chosen:MaxRAM=%"=="%chosen%" set "young=-Xmn128m"
if "%chosen:GC =%"=="%chosen%" set "collector=-XX:+UseParallelGC"

"%java%" "@%~dp0..\lib\jvm.options" %young% %collector% %NAKADE_JAVA_OPTS% -jar "%~dp0..\lib\nakade.jar" %*
exit /b %ERRORLEVEL%

:noJava
echo nakade: cannot find java.exe; install Java 17 or later, or set JAVA_HOME 1>&2
exit /b 2
