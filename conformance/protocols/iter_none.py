# __iter__ = None stops the fallback to __getitem__.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin iter
# exercises: slot_tp_iter
# since: 3.9
class C:
    __iter__ = None
    def __getitem__(self, i):
        return i
try:
    iter(C())
except TypeError:
    print("TypeError")
