# `any`, `all` and `tuple` of a generator expression, built in or rebound.
# level: language
# needs: functions, generator-expressions, builtin list
# exercises: maybe_optimize_function_call
# since: 3.9
def f():
    return any(n for n in (0, 1)), all(n for n in (1, 0)), tuple(n for n in "ab")
print(f())
any = all = tuple = list
print(f())
