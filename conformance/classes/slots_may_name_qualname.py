# __qualname__ may be a slot although the body defines it.
# level: detail
# needs: classes, slots
# exercises: type_new_copy_slots
# since: 3.9
class C:
    __slots__ = ("__qualname__",)
c = C()
c.__qualname__ = 1
print(c.__qualname__, C.__qualname__)
