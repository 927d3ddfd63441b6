# vars() is locals().
# level: language
# needs: functions, builtin globals, builtin vars
# exercises: builtin_vars
# since: 3.9
def f(a):
    return vars()
print(f(1), vars() is globals())
