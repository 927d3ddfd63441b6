# A generator has no length, items or attributes of its own.
# level: language
# needs: functions, exceptions, generators, builtin AttributeError, builtin TypeError, builtin len
# exercises: PyGen_Type
# since: 3.9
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
