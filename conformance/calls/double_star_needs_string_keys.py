# The keys of a ** argument must be strings.
# level: language
# needs:
# exercises: _PyStack_UnpackDict
# since:
def f(**k):
    pass
try:
    f(**{1: 2})
except TypeError:
    print("TypeError")
