# Every kind of parameter may be followed by a comma.
# level: language
# needs: functions, variadic-parameters, keyword-only, positional-only
# exercises: parameters
# since: 3.9
def f(a, /,):
    return a
def g(*a,):
    return a
def h(*, k=1,):
    return k
def i(**k,):
    return k
print(f(0), g(), h(), i())
