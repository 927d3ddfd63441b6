# The type of functions is not a base type.
# level: language
# needs:
# exercises: PyFunction_Type
# since:
def f():
    pass
try:
    type("Sub", (type(f),), {})
except TypeError:
    print("TypeError")
