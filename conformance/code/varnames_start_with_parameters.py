# co_varnames lists parameters, then starred ones, then other locals.
# level: language
# needs:
# exercises: code_getvarnames
# since:
def f(a, *rest, k, **more):
    local = 1
print(f.__code__.co_varnames, f.__code__.co_nlocals)
