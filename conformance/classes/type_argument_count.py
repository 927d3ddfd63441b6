# type takes one argument or three.
# level: language
# needs: exceptions, builtin TypeError, builtin type
# exercises: type_call
# since: 3.9
try:
    type()
except TypeError:
    print("TypeError")
try:
    type("C", ())
except TypeError:
    print("TypeError")
