# The loops that stand in for all, any and tuple of a generator run only for the built-ins.
# level: language
# needs: functions, default-arguments, generator-expressions, builtin list, builtin max, builtin sum
# exercises: maybe_optimize_function_call
# since: 3.9
def f(all=all, any=any, tuple=tuple):
    return all(n for n in (1, 0)), any(n for n in (1, 0)), tuple(n for n in (1, 0))


print(f())
print(f(list, sum, max))
