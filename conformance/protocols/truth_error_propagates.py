# An error in __bool__ comes out of every kind of test.
# level: language
# needs: functions, assert, classes, exceptions, builtin KeyError
# exercises: TO_BOOL
# since: 3.9
class C:
    def __bool__(self):
        raise KeyError
try:
    C() and 1
except KeyError:
    print("KeyError")
try:
    1 if C() else 2
except KeyError:
    print("KeyError")
try:
    assert C()
except KeyError:
    print("KeyError")
try:
    not C()
except KeyError:
    print("KeyError")
