# A starred argument is evaluated before a keyword written ahead of it.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking
# exercises: codegen_call_helper
# since: 3.9
def v(x):
    print(x)
    return x
def f(*a, **k):
    pass
f(k=v("keyword"), *v("star"))
