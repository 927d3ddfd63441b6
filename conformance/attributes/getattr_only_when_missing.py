# __getattr__ is the last resort.
# level: language
# needs:
# exercises: _Py_slot_tp_getattr_hook
# since:
class C:
    a = "class"
    def __getattr__(self, n):
        return "hook " + n
c = C()
c.b = "instance"
print(c.a, c.b, c.z)
