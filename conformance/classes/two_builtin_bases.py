# Two built-in types with different layouts cannot be combined.
# level: language
# needs: exceptions, builtin TypeError, builtin dict, builtin int, builtin list, builtin str, builtin type
# exercises: best_base
# since: 3.9
try:
    type("C", (int, str), {})
except TypeError:
    print("TypeError")
try:
    type("C", (list, dict), {})
except TypeError:
    print("TypeError")
