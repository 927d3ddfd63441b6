# The function type takes keyword-only defaults.
# level: language
# needs:
# exercises: func_new_impl
# since:
def f(*, k):
    return k
print(type(f)(f.__code__, {}, kwdefaults={"k": 4})())
