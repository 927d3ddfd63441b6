# float() is zero, and takes no keyword.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin float
# exercises: float_new_impl
# since: 3.9
print(float())
try:
    float(x=1)
except TypeError:
    print("TypeError")
