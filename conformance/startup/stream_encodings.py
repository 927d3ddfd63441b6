# PYTHONIOENCODING and the locale decide the encodings and error handlers of the streams.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: config_init_stdio_encoding
# since: 3.9
from _run import run

show = "import sys; print(sys.stdout.encoding, sys.stdout.errors, sys.stderr.errors, sys.getfilesystemencoding(), sys.flags.utf8_mode)"
for value in "latin1", "ascii:replace", ":ignore", "":
    print(run("-Sc", show, PYTHONIOENCODING=value))
print(run("-Sc", show, LC_ALL="C"))
print(run("-Sc", show, LC_ALL="C", PYTHONUTF8="0"))
