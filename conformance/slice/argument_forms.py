# One argument is the stop, and missing parts are None.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin slice
# exercises: slice_new
# since: 3.9
print(slice(1), slice(1, 2), slice(1, 2, 3))
try:
    slice()
except TypeError:
    print("TypeError")
try:
    slice(1, 2, 3, 4)
except TypeError:
    print("TypeError")
try:
    slice(stop=1)
except TypeError:
    print("TypeError")
