# Only a class that asks for it has __weakref__.
# level: detail
# needs:
# exercises: type_new_visit_slots
# since:
class A:
    __slots__ = ()
class B:
    __slots__ = ("__weakref__",)
print(hasattr(A, "__weakref__"), B().__weakref__)
