# *args collects the extra positionals in a tuple.
# level: language
# needs: functions, variadic-parameters, call-unpacking
# exercises: initialize_locals
# since: 3.9
def f(a, *rest):
    print(a, rest)
f(1)
f(1, 2)
f(*[1, 2, 3])
