# Threads are joined, then atexit runs in reverse, and only then do globals die.
# level: detail
# needs:
# exercises: _Py_Finalize
# since:
import atexit
import sys
import threading


class Last:
    def __del__(self, finalizing=sys.is_finalizing):
        print("global", finalizing(), sys.meta_path, sys.argv)


last = Last()
atexit.register(lambda: print("registered first", sys.is_finalizing()))
atexit.register(print, "registered", "second", sep="-")
threading.Thread(target=lambda: (threading.main_thread().join(), print("thread"))).start()
print("main")
