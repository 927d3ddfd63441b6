# With the collector off, garbage lasts until the modules have been removed.
# level: detail
# needs: functions, del, classes, finalizers, import gc, import sys
# exercises: _Py_Finalize, PyGC_Collect, finalize_modules
# since: 3.9
import gc, sys
class Cycle:
    def __del__(self):
        print("sys" in sys.modules, sys.meta_path is None)
gc.disable()
cycle = Cycle()
cycle.me = cycle
del cycle
