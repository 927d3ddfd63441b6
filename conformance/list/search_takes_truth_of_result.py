# The result of __eq__ is tested for truth.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: list_contains
# since: 3.9
class BadBool:
    def __bool__(self):
        raise ZeroDivisionError


class A:
    def __eq__(self, other):
        return other


print("yes" in [A()], "" in [A()])
try:
    BadBool() in [A()]
except ZeroDivisionError:
    print("ZeroDivisionError")
