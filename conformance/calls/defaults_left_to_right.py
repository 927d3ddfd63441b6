# Defaults are evaluated in order, positional before keyword-only.
# level: language
# needs: functions, default-arguments, keyword-only, positional-only
# exercises: codegen_default_arguments
# since: 3.9
def v(x):
    print(x)
def f(a=v(1), /, b=v(2), *, c=v(3), d=v(4)):
    pass
