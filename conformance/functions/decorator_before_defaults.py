# A decorator's expression is evaluated before the defaults.
# level: language
# needs: functions, default-arguments, decorators, builtin id
# exercises: codegen_decorators
# since: 3.9
def make():
    print("decorator")
    return id
@make()
def f(a=print("default")):
    pass
