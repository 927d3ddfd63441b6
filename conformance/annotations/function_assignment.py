# A function's __annotations__ takes a dict, and is empty after del.
# level: language
# needs: functions, del, exceptions, annotations, builtin TypeError
# exercises: function___annotations___set_impl
# since: 3.9
def f(a: 1):
    pass
f.__annotations__ = {"b": 2}
print(f.__annotations__)
try:
    f.__annotations__ = []
except TypeError:
    print("TypeError")
del f.__annotations__
print(f.__annotations__)
