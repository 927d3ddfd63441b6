# Binding errors name the function by its current __qualname__ and count self.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError
# exercises: too_many_positional
# since: 3.10
class C:
    def m(self):
        pass
try:
    C().m(1)
except TypeError as e:
    print(e)
C.m.__qualname__ = "renamed"
try:
    C.m()
except TypeError as e:
    print(e)
