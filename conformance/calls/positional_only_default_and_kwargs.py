# A keyword with a positional-only name goes to **kwargs and leaves the default.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(a=0, /, **k):
    print(a, k)
f(a=1)
