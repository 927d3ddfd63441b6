# slice cannot be a base class.
# level: language
# needs: exceptions, builtin TypeError, builtin slice, builtin type
# exercises: slice_new
# since: 3.9
try:
    type("S", (slice,), {})
except TypeError:
    print("TypeError")
