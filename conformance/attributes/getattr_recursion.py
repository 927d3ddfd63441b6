# A __getattr__ that needs a missing attribute ends in RecursionError.
# level: language
# needs:
# exercises: _Py_slot_tp_getattr_hook
# since:
class C:
    def __getattr__(self, n):
        return self.inner
try:
    C().x
except RecursionError:
    print("RecursionError")
