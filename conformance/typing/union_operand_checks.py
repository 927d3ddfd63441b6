# | needs types on both sides.
# level: language
# needs: exceptions, builtin TypeError, builtin int, builtin str
# exercises: is_unionable
# since: 3.9
try:
    int | 1
except TypeError:
    print("TypeError")
try:
    None | None
except TypeError:
    print("TypeError")
try:
    "int" | str
except TypeError:
    print("TypeError")
