# At the prompt, an error shows its own line, though later lines have been read.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: get_error_line_from_tokenizer_buffers
# since: 3.10
from _run import run
for typed in "f(a for a in b,\n  c,\n  d)\n", "(1 2\n, 3)\n":
    print(run("-S", "-q", "-i", stdin=typed)[2])
