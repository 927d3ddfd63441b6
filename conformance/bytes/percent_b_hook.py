# %b calls __bytes__, and never converts text or a number.
# level: language
# needs: functions, classes, exceptions, bytes, builtin TypeError
# exercises: format_obj
# since: 3.9
class A:
    def __bytes__(self):
        return b"hook"


print(b"%b" % A())
try:
    b"%s" % "a"
except TypeError:
    print("TypeError")
try:
    b"%b" % 1
except TypeError:
    print("TypeError")
