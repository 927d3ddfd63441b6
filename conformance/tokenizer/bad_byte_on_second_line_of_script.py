# A byte that is not UTF-8 on line 2 is reported on line 1, unless a cookie could still have come.
# level: detail
# needs: keyword-arguments, with, bytes, import re, import subprocess, import sys, import tempfile
# exercises: tok_underflow_file
# since: 3.14
import re, subprocess, sys, tempfile
for first_line in b"x = 1", b"# comment":
    with tempfile.NamedTemporaryFile(suffix=".py") as script:
        script.write(first_line + b'\ny = "\xe9"\n')
        script.flush()
        report = subprocess.run([sys.executable, script.name], capture_output=True).stderr
    print(re.search(rb"on line \d+", report)[0])
