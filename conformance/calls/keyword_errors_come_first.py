# A bad keyword is reported before a surplus of positional arguments.
# level: detail
# needs:
# exercises: initialize_locals
# since:
def f(a):
    pass
try:
    f(1, 2, z=3)
except TypeError as e:
    print(e)
try:
    f(1, 2, a=3)
except TypeError as e:
    print(e)
