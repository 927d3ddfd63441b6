# The type of functions is not a base type.
# level: language
# needs: functions, exceptions, builtin TypeError, builtin type
# exercises: PyFunction_Type
# since: 3.9
def f():
    pass
try:
    type("Sub", (type(f),), {})
except TypeError:
    print("TypeError")
