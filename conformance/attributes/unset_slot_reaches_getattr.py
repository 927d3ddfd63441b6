# An unset slot leads to __getattr__.
# level: language
# needs: functions, classes, slots
# exercises: _Py_slot_tp_getattr_hook
# since: 3.9
class C:
    __slots__ = ("x",)
    def __getattr__(self, n):
        self.x = 1
        return "filled"
c = C()
print(c.x, c.x)
