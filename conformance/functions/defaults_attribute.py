# __defaults__ and __kwdefaults__ are None when there are none.
# level: language
# needs: functions, default-arguments, keyword-only
# exercises: func_get_defaults
# since: 3.9
def f(a, b=1, *, c, d=2):
    pass
def g(a, *, c):
    pass
print(f.__defaults__, f.__kwdefaults__, g.__defaults__, g.__kwdefaults__)
