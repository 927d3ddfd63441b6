# A default is overridden before *args gets anything.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(a=0, *rest):
    print(a, rest)
f()
f(1)
f(1, 2)
