# A property routes get, set and del to its functions.
# level: language
# needs: functions, del, classes, builtin property
# exercises: property_descr_set
# since: 3.9
def get(self):
    return "got"
def put(self, v):
    print("put", v)
def drop(self):
    print("drop")
class C:
    p = property(get, put, drop)
c = C()
c.p = c.p
del c.p
