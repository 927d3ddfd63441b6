# co_varnames lists parameters, then starred ones, then other locals.
# level: detail
# needs: functions, variadic-parameters, keyword-only, code-objects
# exercises: code_getvarnames
# since: 3.9
def f(a, *rest, k, **more):
    local = 1
print(f.__code__.co_varnames, f.__code__.co_nlocals)
