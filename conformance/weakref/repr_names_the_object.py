# The repr gives the object's type and name, or says that it is dead.
# level: detail
# needs:
# exercises: weakref_repr
# since:
import weakref


def f():
    pass


r = weakref.ref(f)
p = weakref.proxy(f)
print(repr(r).split()[3:6], repr(r).split()[-1], repr(p).split()[3:6])
del f
print(repr(r).split()[-1], repr(p).split()[-1])
