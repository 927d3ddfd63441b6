# A class with __slots__ must list __weakref__.
# level: language
# needs: classes, slots, exceptions, import weakref, builtin TypeError
# exercises: get_or_create_weakref
# since: 3.9
import weakref


class A:
    __slots__ = ()


class B:
    __slots__ = ("__weakref__",)


b = B()
print(weakref.ref(b)() is b)
try:
    weakref.ref(A())
except TypeError:
    print("TypeError")
