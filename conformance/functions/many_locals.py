# More than 256 variables and constants need wide arguments.
# level: language
# needs: generator-expressions, f-strings, builtin exec, builtin range
# exercises: EXTENDED_ARG
# since: 3.9
body = "".join(f"    v{n} = {n}.5\n" for n in range(300))
exec(f"def f():\n{body}    return v0 + v299\nprint(f())")
