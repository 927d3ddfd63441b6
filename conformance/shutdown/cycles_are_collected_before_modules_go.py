# At exit, garbage is collected while sys.modules is still whole.
# level: detail
# needs: functions, del, classes, finalizers, import gc, import sys
# exercises: _Py_Finalize, PyGC_Collect
# since: 3.9
import gc, sys
class Cycle:
    def __del__(self):
        print("sys" in sys.modules, sys.meta_path is None)
gc.collect()
cycle = Cycle()
cycle.me = cycle
del cycle
