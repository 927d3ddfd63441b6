# Threads are joined, then atexit runs in reverse, and only then do globals die.
# level: detail
# needs: functions, lambda, default-arguments, keyword-arguments, classes, finalizers, import atexit, import sys, import threading
# exercises: _Py_Finalize
# since: 3.9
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
