# A property without a getter cannot be read.
# level: language
# needs: keyword-arguments, classes, exceptions, builtin AttributeError, builtin property
# exercises: property_descr_get
# since: 3.9
class C:
    p = property(fset=print)
try:
    C().p
except AttributeError:
    print("AttributeError")
