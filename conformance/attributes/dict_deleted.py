# Deleting __dict__ leaves an instance with an empty one.
# level: detail
# needs: del, classes
# exercises: subtype_setdict
# since: 3.9
class C:
    pass
c = C()
c.x = 1
old = c.__dict__
del c.__dict__
print(c.__dict__, old)
