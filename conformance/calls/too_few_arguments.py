# A missing argument is a TypeError before the body runs.
# level: language
# needs:
# exercises: missing_arguments
# since:
def f(a, b=1):
    print("body")
try:
    f()
except TypeError:
    print("TypeError")
try:
    f(b=2)
except TypeError:
    print("TypeError")
