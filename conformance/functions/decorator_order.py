# Decorators are evaluated from the top, and applied from the bottom.
# level: language
# needs: functions, lambda, default-arguments, decorators
# exercises: codegen_apply_decorators
# since: 3.9
def deco(name):
    print("evaluate", name)
    return lambda f: print("apply", name) or f
@deco("a")
@[deco][0]("b")
def f(x=print("default")):
    pass
