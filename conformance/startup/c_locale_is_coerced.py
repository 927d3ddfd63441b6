# The C locale is replaced by a UTF-8 one, unless that is switched off.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: _Py_CoerceLegacyLocale, preconfig_init_utf8_mode
# since: 3.9
from _run import run
show = "import sys; print(sys.flags.utf8_mode, sys.getfilesystemencoding(), sys.stdout.errors)"
print(run("-S", "-c", show, LC_ALL="", LC_CTYPE="C", PYTHONCOERCECLOCALE="warn"))
print(run("-S", "-c", show, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="warn"))
