# setter on a subclass of property gives that subclass.
# level: language
# needs: classes, inheritance, builtin len, builtin property, builtin type
# exercises: property_copy
# since: 3.9
class P(property):
    pass
print(type(P(len).setter(print)) is P)
