# A method refuses an unhashable item of its argument.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: set_intersection
# since: 3.9
s = {1}
try:
    s.intersection([[]])
except TypeError:
    print("TypeError")
try:
    s.difference([[]])
except TypeError:
    print("TypeError")
try:
    s.isdisjoint([[]])
except TypeError:
    print("TypeError")
try:
    s.issuperset([[]])
except TypeError:
    print("TypeError")
