# A reference is called without arguments.
# level: language
# needs:
# exercises: weakref_vectorcall
# since:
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
