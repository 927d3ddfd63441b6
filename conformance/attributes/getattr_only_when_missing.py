# __getattr__ is the last resort.
# level: language
# needs: functions, classes
# exercises: _Py_slot_tp_getattr_hook
# since: 3.9
class C:
    a = "class"
    def __getattr__(self, n):
        return "hook " + n
c = C()
c.b = "instance"
print(c.a, c.b, c.z)
