# A bad byte on a script's second line is put on the first, unless the first could have held a cookie.
# level: detail
# needs: keyword-arguments, with, bytes, import re, import subprocess, import sys, import tempfile
# exercises: tok_underflow_file, _PyTokenizer_ensure_utf8
# since: 3.14
import re
import subprocess
import sys
import tempfile
for first in b"x = 1", b"# comment", b'"""', b"# coding: utf-8":
    with tempfile.NamedTemporaryFile() as script:
        script.write(first + b'\n"\xe9"\n')
        script.flush()
        report = subprocess.run([sys.executable, script.name], capture_output=True).stderr
    print(re.findall(rb"on line \d+|position \d+", report))
