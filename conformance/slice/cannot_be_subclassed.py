# slice cannot be a base class.
# level: language
# needs:
# exercises: slice_new
# since:
try:
    type("S", (slice,), {})
except TypeError:
    print("TypeError")
