# One argument is the stop, and missing parts are None.
# level: language
# needs:
# exercises: slice_new
# since:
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
