# Two exceptions that each add attributes cannot both be bases.
# level: detail
# needs:
# exercises: best_base
# since:
for bases in [(KeyError, OSError), (OSError, SyntaxError), (NameError, StopIteration)]:
    try:
        print(type("Both", bases, {}).__base__.__name__)
    except TypeError as refusal:
        print(refusal)
