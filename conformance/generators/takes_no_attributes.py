# A generator has no length, items or attributes of its own.
# level: language
# needs:
# exercises: PyGen_Type
# since:
def g():
    yield
it = g()
try:
    len(it)
except TypeError:
    print("TypeError")
try:
    it[0]
except TypeError:
    print("TypeError")
try:
    it.x = 1
except AttributeError:
    print("AttributeError")
