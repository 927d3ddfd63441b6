# The result of __lt__ is tested for truth.
# level: language
# needs:
# exercises: unsafe_object_compare
# since:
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
