# A property with only a getter refuses assignment and del.
# level: language
# needs: functions, decorators, del, classes, exceptions, builtin AttributeError, builtin property
# exercises: property_descr_set
# since: 3.9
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
