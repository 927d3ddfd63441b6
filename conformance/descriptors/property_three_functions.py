# A property routes get, set and del to its functions.
# level: language
# needs:
# exercises: property_descr_set
# since:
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
