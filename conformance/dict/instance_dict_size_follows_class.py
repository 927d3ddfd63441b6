# The size of an instance's __dict__ falls with each new instance, until one spare place is left.
# level: detail
# needs: functions, classes, builtin range
# exercises: _PyObject_InitInlineValues, _PyDict_SizeOf_LockHeld
# since: 3.11
class C:
    def __init__(self):
        self.a = self.b = 0
first = C().__dict__
print(first.__sizeof__())
C()
print(first.__sizeof__())
for _ in range(40):
    C()
print(first.__sizeof__())
