# Defaults run on across the slash.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(a, b=2, /, c=3):
    print(a, b, c)
f(1)
f(1, c=0)
f(1, 0)
