# A parameter named tuple is called like any other.
# level: language
# needs: functions, generator-expressions, builtin list
# exercises: maybe_optimize_function_call
# since: 3.9
def f(tuple):
    return tuple(x for x in "ab")
print(f(list), f(tuple))
