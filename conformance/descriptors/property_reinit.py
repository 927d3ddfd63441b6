# Calling __init__ again resets all parts of a property.
# level: detail
# needs: keyword-arguments, builtin id, builtin len, builtin property
# exercises: property_init_impl
# since: 3.9
p = property(len, print, doc="old")
p.__init__(fdel=id)
print(p.fget, p.fset, p.fdel, p.__doc__)
