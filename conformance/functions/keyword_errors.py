# Bad keywords are named, with a suggestion where one is near.
# level: detail
# needs: functions, positional-only, exceptions, builtin TypeError, builtin eval
# exercises: initialize_locals
# since: 3.13
def f(first, /, colour): pass
for call in "f(1, color=1)", "f(1, zzz=1)", "f(first=1)", "f(1, 2, colour=3)", "f(1, colour=1, **{'colour': 2})", "f(**{1: 2})":
    try:
        eval(call)
    except TypeError as error:
        print(error)
