# fget cannot be assigned, and __doc__ can.
# level: language
# needs: exceptions, builtin AttributeError, builtin len, builtin property
# exercises: property_members
# since: 3.9
p = property()
try:
    p.fget = len
except AttributeError:
    print("AttributeError")
p.__doc__ = "new"
print(p.__doc__)
