# A keyword with a positional-only name goes to **kwargs and leaves the default.
# level: language
# needs: functions, default-arguments, keyword-arguments, variadic-parameters, positional-only
# exercises: initialize_locals
# since: 3.9
def f(a=0, /, **k):
    print(a, k)
f(a=1)
