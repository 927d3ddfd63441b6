# A keyword that names no parameter is a TypeError, even if a local has that name.
# level: language
# needs: functions, keyword-arguments, exceptions, builtin TypeError
# exercises: initialize_locals
# since: 3.9
def f(a):
    b = a
try:
    f(1, b=2)
except TypeError:
    print("TypeError")
