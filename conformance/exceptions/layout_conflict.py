# Two exceptions that each add attributes cannot both be bases.
# level: detail
# needs: exceptions, builtin KeyError, builtin NameError, builtin OSError, builtin StopIteration, builtin SyntaxError, builtin TypeError, builtin type
# exercises: best_base
# since: 3.10
for bases in [(KeyError, OSError), (OSError, SyntaxError), (NameError, StopIteration)]:
    try:
        print(type("Both", bases, {}).__base__.__name__)
    except TypeError as refusal:
        print(refusal)
