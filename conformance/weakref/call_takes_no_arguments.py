# A reference is called without arguments.
# level: language
# needs: keyword-arguments, classes, exceptions, import weakref, builtin TypeError
# exercises: weakref_vectorcall
# since: 3.9
import weakref


class Plain:
    pass


a = Plain()
r = weakref.ref(a)
try:
    r(1)
except TypeError:
    print("TypeError")
try:
    r(x=1)
except TypeError:
    print("TypeError")
