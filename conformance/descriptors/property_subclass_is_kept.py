# setter on a subclass of property gives that subclass.
# level: language
# needs:
# exercises: property_copy
# since:
class P(property):
    pass
print(type(P(len).setter(print)) is P)
