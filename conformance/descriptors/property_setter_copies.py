# setter and deleter give new properties that keep the other functions.
# level: language
# needs: builtin id, builtin len, builtin property
# exercises: property_copy
# since: 3.9
a = property(len)
b = a.setter(print)
c = b.deleter(id)
print(a.fset, b.fdel, c.fget is len, c.fset is print, c.fdel is id)
