# A generator takes the function's current name, and can be renamed.
# level: language
# needs: functions, exceptions, generators, builtin TypeError
# exercises: gen_get_name
# since: 3.9
def g():
    yield
g.__name__ = "renamed"
it = g()
print(it.__name__, it.__qualname__)
it.__qualname__ = "q"
try:
    it.__name__ = 1
except TypeError:
    print("TypeError")
print(it.__qualname__)
