# type wants a string, a tuple and a dict.
# level: language
# needs: exceptions, builtin TypeError, builtin type
# exercises: type_new
# since: 3.9
try:
    type(1, (), {})
except TypeError:
    print("TypeError")
try:
    type("C", [], {})
except TypeError:
    print("TypeError")
try:
    type("C", (), [])
except TypeError:
    print("TypeError")
