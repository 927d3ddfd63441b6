# A __getattr__ that needs a missing attribute ends in RecursionError.
# level: language
# needs: functions, classes, exceptions, builtin RecursionError
# exercises: _Py_slot_tp_getattr_hook
# since: 3.9
class C:
    def __getattr__(self, n):
        return self.inner
try:
    C().x
except RecursionError:
    print("RecursionError")
