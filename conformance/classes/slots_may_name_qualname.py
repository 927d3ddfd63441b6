# __qualname__ may be a slot although the body defines it.
# level: detail
# needs:
# exercises: type_new_copy_slots
# since:
class C:
    __slots__ = ("__qualname__",)
c = C()
c.__qualname__ = 1
print(c.__qualname__, C.__qualname__)
