# The result of __lt__ is tested for truth.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError, builtin sorted
# exercises: unsafe_object_compare
# since: 3.9
class BadBool:
    def __bool__(self):
        raise ZeroDivisionError


class A:
    def __lt__(self, other):
        return BadBool()


try:
    sorted([A(), A()])
except ZeroDivisionError:
    print("ZeroDivisionError")
