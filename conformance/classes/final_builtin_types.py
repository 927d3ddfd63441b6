# bool, range, slice and the type of None cannot be bases.
# level: language
# needs: exceptions, builtin TypeError, builtin bool, builtin range, builtin slice, builtin type
# exercises: best_base
# since: 3.9
for base in bool, range, slice, type(None):
    try:
        type("C", (base,), {})
    except TypeError:
        print("TypeError")
