# | needs types on both sides.
# level: language
# needs:
# exercises: is_unionable
# since:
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
