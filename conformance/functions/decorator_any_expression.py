# A decorator can be any expression.
# level: language
# needs: functions, lambda, decorators, walrus
# exercises: decorators
# since: 3.9
ds = [lambda f: f() + 1]
@ds[0]
@(d := ds[0]) and (lambda f: f)
@lambda f: lambda: f() * 2
def v():
    return 3
print(v)
