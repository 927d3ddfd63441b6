# A parameter before the slash cannot be named.
# level: language
# needs:
# exercises: positional_only_passed_as_keyword
# since:
def f(a, /, b):
    print(a, b)
f(1, b=2)
try:
    f(a=1, b=2)
except TypeError:
    print("TypeError")
