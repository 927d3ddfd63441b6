# If standard output cannot be flushed at exit, the status is 120.
# level: detail
# needs: functions, keyword-arguments, classes, exceptions, import sys, builtin OSError
# exercises: flush_std_files
# since: 3.9
import sys


class Broken:
    closed = False

    def flush(self):
        raise OSError("full")


print("before", flush=True)
sys.stdout = Broken()
