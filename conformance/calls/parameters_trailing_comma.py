# Every kind of parameter may be followed by a comma.
# level: language
# needs:
# exercises: parameters
# since:
def f(a, /,):
    return a
def g(*a,):
    return a
def h(*, k=1,):
    return k
def i(**k,):
    return k
print(f(0), g(), h(), i())
