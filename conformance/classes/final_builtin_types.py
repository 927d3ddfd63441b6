# bool, range, slice and the type of None cannot be bases.
# level: language
# needs:
# exercises: best_base
# since:
for base in bool, range, slice, type(None):
    try:
        type("C", (base,), {})
    except TypeError:
        print("TypeError")
