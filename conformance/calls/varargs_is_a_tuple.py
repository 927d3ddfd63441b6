# *args collects the extra positionals in a tuple.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(a, *rest):
    print(a, rest)
f(1)
f(1, 2)
f(*[1, 2, 3])
