# At the prompt, a syntax error is not displaced by a bad token further on, and the next line runs.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: _PyPegen_tokenize_full_source_to_check_for_errors
# since: 3.9
from _run import run
status, out, err = run("-S", "-q", "-i", stdin="1 +* 2 + 3 + 'open\nprint('next')\n")
print(err)
print(out)
