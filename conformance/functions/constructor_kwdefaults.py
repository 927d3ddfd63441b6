# The function type takes keyword-only defaults.
# level: language
# needs: functions, keyword-arguments, keyword-only, code-objects, builtin type
# exercises: func_new_impl
# since: 3.13
def f(*, k):
    return k
print(type(f)(f.__code__, {}, kwdefaults={"k": 4})())
