# A .pyc file runs as the program, if its magic number and its code are sound.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, with, import _imp, import marshal, import os, import subprocess, import sys, import tempfile, builtin bytes, builtin compile, builtin open, builtin type
# exercises: run_pyc_file, maybe_pyc_file
# since: 3.14
import _imp, marshal, os, tempfile
from _run import run
header = _imp.pyc_magic_number_token.to_bytes(4, "little") + bytes(12)
code = marshal.dumps(compile("print(type(__loader__).__name__)", "source", "exec"))
with tempfile.TemporaryDirectory() as folder:
    path = os.path.join(folder, "program.pyc")
    for contents in header + code, bytes(16) + code, header + marshal.dumps(1):
        with open(path, "wb") as file:
            file.write(contents)
        print(run("-S", path))
