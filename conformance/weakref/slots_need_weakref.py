# A class with __slots__ must list __weakref__.
# level: language
# needs:
# exercises: get_or_create_weakref
# since:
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
