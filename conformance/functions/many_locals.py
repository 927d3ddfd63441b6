# More than 256 variables and constants need wide arguments.
# level: language
# needs:
# exercises: EXTENDED_ARG
# since:
body = "".join(f"    v{n} = {n}.5\n" for n in range(300))
exec(f"def f():\n{body}    return v0 + v299\nprint(f())")
