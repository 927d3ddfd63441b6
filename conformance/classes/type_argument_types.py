# type wants a string, a tuple and a dict.
# level: language
# needs:
# exercises: type_new
# since:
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
