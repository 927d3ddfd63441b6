# bool cannot be a base class.
# level: language
# needs:
# exercises: bool_new
# since:
try:
    type("B", (bool,), {})
except TypeError:
    print("TypeError")
