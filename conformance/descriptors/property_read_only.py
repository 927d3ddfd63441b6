# A property with only a getter refuses assignment and del.
# level: language
# needs:
# exercises: property_descr_set
# since:
class C:
    @property
    def p(self):
        return 1
try:
    C().p = 2
except AttributeError:
    print("AttributeError")
try:
    del C().p
except AttributeError:
    print("AttributeError")
