# __name__ takes strings only, and is separate from __qualname__ and the code's name.
# level: language
# needs: functions, exceptions, code-objects, builtin TypeError
# exercises: func_set_name
# since: 3.9
def f():
    pass
f.__name__ = "g"
print(f.__name__, f.__qualname__, f.__code__.co_name)
try:
    f.__name__ = 1
except TypeError:
    print("TypeError")
