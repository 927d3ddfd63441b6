# A parameter after *args is filled only by name.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(*a, k):
    print(a, k)
f(1, 2, k=3)
try:
    f(1, 2)
except TypeError:
    print("TypeError")
