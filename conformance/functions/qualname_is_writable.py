# __qualname__ can be replaced by a string only.
# level: language
# needs:
# exercises: func_set_qualname
# since:
def f():
    pass
f.__qualname__ = "A.b"
try:
    f.__qualname__ = None
except TypeError:
    print("TypeError")
print(f.__qualname__)
