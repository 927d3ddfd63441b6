# type takes one argument or three.
# level: language
# needs:
# exercises: type_call
# since:
try:
    type()
except TypeError:
    print("TypeError")
try:
    type("C", ())
except TypeError:
    print("TypeError")
