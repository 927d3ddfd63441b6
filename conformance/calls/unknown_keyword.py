# A keyword that names no parameter is a TypeError, even if a local has that name.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(a):
    b = a
try:
    f(1, b=2)
except TypeError:
    print("TypeError")
