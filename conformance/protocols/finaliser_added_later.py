# A __del__ assigned to a class applies to existing instances.
# level: detail
# needs:
# exercises: update_one_slot
# since:
class C:
    pass
c = C()
C.__del__ = lambda self: print("del")
del c
print("after")
