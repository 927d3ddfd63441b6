# A property's __name__ is its name in the class, or else its getter's.
# level: language
# needs: functions, classes, exceptions, builtin AttributeError, builtin property
# exercises: property_get__name__
# since: 3.13
def get(self):
    pass
class C:
    p = property(get)
print(C.p.__name__, property(get).__name__)
try:
    property().__name__
except AttributeError:
    print("AttributeError")
