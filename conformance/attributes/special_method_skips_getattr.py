# Operators do not use __getattr__.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin int, builtin len
# exercises: lookup_maybe_method
# since: 3.9
class C:
    def __getattr__(self, n):
        return int
try:
    len(C())
except TypeError:
    print("TypeError")
try:
    C() + 1
except TypeError:
    print("TypeError")
try:
    C()()
except TypeError:
    print("TypeError")
