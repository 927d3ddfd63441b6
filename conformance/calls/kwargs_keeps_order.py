# **kwargs lists keywords in the order of the call.
# level: language
# needs: functions, default-arguments, keyword-arguments, variadic-parameters, call-unpacking, builtin list
# exercises: initialize_locals
# since: 3.9
def f(m=0, **k):
    print(list(k))
f(z=1, m=2, **{"b": 3, "a": 4}, y=5)
