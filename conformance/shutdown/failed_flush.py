# If standard output cannot be flushed at exit, the status is 120.
# level: detail
# needs:
# exercises: flush_std_files
# since:
import sys


class Broken:
    closed = False

    def flush(self):
        raise OSError("full")


print("before", flush=True)
sys.stdout = Broken()
