# bool cannot be a base class.
# level: language
# needs: exceptions, builtin TypeError, builtin bool, builtin type
# exercises: bool_new
# since: 3.9
try:
    type("B", (bool,), {})
except TypeError:
    print("TypeError")
