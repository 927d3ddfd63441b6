# __format__ must return text.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: render_field
# since: 3.9
class A:
    def __format__(self, spec):
        return 1


try:
    "{}".format(A())
except TypeError:
    print("TypeError")
