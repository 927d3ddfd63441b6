# range cannot be a base class.
# level: language
# needs:
# exercises: range_new
# since:
try:
    type("R", (range,), {})
except TypeError:
    print("TypeError")
