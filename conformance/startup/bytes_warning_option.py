# Under -bb it is an error to compare bytes with text or to call str on them.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys
# exercises: bytes_richcompare, bytes_str, bytearray_richcompare
# since: 3.9
from _run import run
print(run("-bb", "-S", "-c", """
for source in "b'a' == 'a'", "b'a' != 97", "str(b'a')", "bytearray() == ''", "str(bytearray())", "b'a' == b'a'":
    try:
        print(eval(source))
    except BytesWarning as e:
        print(e)
""")[1])
