# A default is overridden before *args gets anything.
# level: language
# needs: functions, default-arguments, variadic-parameters
# exercises: initialize_locals
# since: 3.9
def f(a=0, *rest):
    print(a, rest)
f()
f(1)
f(1, 2)
