# A __del__ assigned to a class applies to existing instances.
# level: detail
# needs: lambda, del, classes, finalizers
# exercises: update_one_slot
# since: 3.9
class C:
    pass
c = C()
C.__del__ = lambda self: print("del")
del c
print("after")
