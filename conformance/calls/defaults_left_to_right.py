# Defaults are evaluated in order, positional before keyword-only.
# level: language
# needs:
# exercises: codegen_default_arguments
# since:
def v(x):
    print(x)
def f(a=v(1), /, b=v(2), *, c=v(3), d=v(4)):
    pass
