# The repr gives the object's type and name, or says that it is dead.
# level: detail
# needs: functions, del, slices, import weakref, builtin repr
# exercises: weakref_repr
# since: 3.13
import weakref


def f():
    pass


r = weakref.ref(f)
p = weakref.proxy(f)
print(repr(r).split()[3:6], repr(r).split()[-1], repr(p).split()[3:6])
del f
print(repr(r).split()[-1], repr(p).split()[-1])
