# In development mode an unknown codec or handler is refused even when it is not needed.
# level: detail
# needs: import subprocess, import sys
# exercises: unicode_check_encoding_errors
# since: 3.9
import subprocess, sys
program = """
for call in lambda: b"".decode("nope"), lambda: b"a".decode("ascii", "nope"), lambda: "a".encode("ascii", "nope"):
    try:
        print(repr(call()), flush=True)
    except LookupError as e:
        print(e, flush=True)
"""
for mode in "dev", "utf8":
    subprocess.run([sys.executable, "-S", "-X", mode, "-c", program])
