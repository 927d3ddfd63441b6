# A script is decoded line by line, and has errors of its own.
# level: detail
# needs: keyword-arguments, with, bytes, import os, import subprocess, import sys, import tempfile, builtin open
# exercises: tok_underflow_file
# since: 3.14
import os
import subprocess
import sys
import tempfile

scripts = [b"\\", b"a\0b", b"# coding: utf-8\n\n\xff", b"#\xe9\n# coding: ascii\n", b"# coding: nope\n"]
with tempfile.TemporaryDirectory() as folder:
    path = os.path.join(folder, "script.py")
    for script in scripts:
        with open(path, "wb") as file:
            file.write(script)
        errors = subprocess.run([sys.executable, "-S", path], capture_output=True).stderr
        print(errors.replace(os.fsencode(path), b"script.py"))
