# Interning gives one object for equal strings, and refuses subclasses.
# level: detail
# needs: classes, inheritance, exceptions, import sys, builtin TypeError, builtin int, builtin str
# exercises: intern_common
# since: 3.9
import sys


class MyStr(str):
    pass


a = "x y" * int("2")
b = "x y" * int("2")
print(a is b, sys.intern(a) is sys.intern(b))
try:
    sys.intern(MyStr("a"))
except TypeError as e:
    print(e)
