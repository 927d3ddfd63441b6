# The right handler is found in a long exception table.
# level: language
# needs: functions, exceptions, generator-expressions, f-strings, builtin KeyError, builtin exec, builtin range
# exercises: get_exception_handler
# since: 3.9
source = "".join(f"try:\n    f({n})\nexcept KeyError as e:\n    seen.append(({n}, e.args[0]))\n" for n in range(60))
def f(n):
    if n % 13 == 0:
        raise KeyError(n)
seen = []
exec(source)
print(seen)
