# A property without a getter cannot be read.
# level: language
# needs:
# exercises: property_descr_get
# since:
class C:
    p = property(fset=print)
try:
    C().p
except AttributeError:
    print("AttributeError")
