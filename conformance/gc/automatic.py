# Cycles are freed without being asked for, unless the collector is off.
# level: detail
# needs: functions, classes, finalizers, import gc, builtin range
# exercises: _Py_RunGC
# since: 3.9
import gc
class C:
    freed = 0
    def __del__(self): C.freed += 1
def churn():
    gc.collect()
    C.freed = 0
    for _ in range(5000):
        x = C(); x.me = x
    return C.freed > 0
gc.set_threshold(2000)
print(gc.get_threshold(), churn())
gc.set_threshold(0)
print(gc.get_threshold(), churn())
gc.set_threshold(100); gc.disable()
print(churn())
