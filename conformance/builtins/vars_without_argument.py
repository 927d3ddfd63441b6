# vars() is locals().
# level: language
# needs:
# exercises: builtin_vars
# since:
def f(a):
    return vars()
print(f(1), vars() is globals())
