# Only a class that asks for it has __weakref__.
# level: detail
# needs: classes, slots, builtin hasattr
# exercises: type_new_visit_slots
# since: 3.9
class A:
    __slots__ = ()
class B:
    __slots__ = ("__weakref__",)
print(hasattr(A, "__weakref__"), B().__weakref__)
