# Without __exit__, __enter__ is not called.
# level: language
# needs: functions, classes, exceptions, with, builtin TypeError
# exercises: LOAD_SPECIAL
# since: 3.11
class M:
    def __enter__(self):
        print("enter")
try:
    with M():
        pass
except TypeError:
    print("TypeError")
