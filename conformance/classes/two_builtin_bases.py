# Two built-in types with different layouts cannot be combined.
# level: language
# needs:
# exercises: best_base
# since:
try:
    type("C", (int, str), {})
except TypeError:
    print("TypeError")
try:
    type("C", (list, dict), {})
except TypeError:
    print("TypeError")
