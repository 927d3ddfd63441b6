# Read from the class, a property gives itself and its functions.
# level: language
# needs: functions, classes, builtin property
# exercises: property_descr_get
# since: 3.9
def get(self):
    pass
class C:
    p = property(get)
print(C.p is C.__dict__["p"], C.p.fget is get, C.p.fset, C.p.fdel)
