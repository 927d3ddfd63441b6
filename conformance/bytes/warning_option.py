# Under -bb, str() of bytes and comparing them with text or ints are errors.
# level: detail
# needs: import os, import sys
# exercises: bytes_richcompare
# since: 3.9
import os
import sys

program = """
for source in "str(b'')", "str(bytearray())", "b'' == ''", "'' != bytearray()", "b'' == 0":
    try:
        eval(source)
    except BytesWarning as error:
        print(error)
"""
os.execv(sys.executable, [sys.executable, "-bb", "-c", program])
