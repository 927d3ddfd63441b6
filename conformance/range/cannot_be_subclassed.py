# range cannot be a base class.
# level: language
# needs: exceptions, builtin TypeError, builtin range, builtin type
# exercises: range_new
# since: 3.9
try:
    type("R", (range,), {})
except TypeError:
    print("TypeError")
