# Assigning __code__ changes the body and keeps the defaults and name.
# level: language
# needs: functions, default-arguments, exceptions, code-objects, builtin TypeError
# exercises: func_set_code
# since: 3.9
def f(a=3):
    return a
def g(b):
    return -b
f.__code__ = g.__code__
print(f(), f.__name__)
try:
    f.__code__ = None
except TypeError:
    print("TypeError")
