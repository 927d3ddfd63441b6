# fget cannot be assigned, and __doc__ can.
# level: language
# needs:
# exercises: property_members
# since:
p = property()
try:
    p.fget = len
except AttributeError:
    print("AttributeError")
p.__doc__ = "new"
print(p.__doc__)
