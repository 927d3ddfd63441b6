# A starred argument is evaluated before a keyword written ahead of it.
# level: language
# needs:
# exercises: codegen_call_helper
# since:
def v(x):
    print(x)
    return x
def f(*a, **k):
    pass
f(k=v("keyword"), *v("star"))
