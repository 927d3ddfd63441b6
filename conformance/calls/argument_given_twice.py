# A parameter cannot be given by position and by name.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(a, **k):
    pass
try:
    f(1, a=2)
except TypeError:
    print("TypeError")
