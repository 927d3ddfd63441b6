# __qualname__ can be replaced by a string only.
# level: language
# needs: functions, exceptions, builtin TypeError
# exercises: func_set_qualname
# since: 3.9
def f():
    pass
f.__qualname__ = "A.b"
try:
    f.__qualname__ = None
except TypeError:
    print("TypeError")
print(f.__qualname__)
