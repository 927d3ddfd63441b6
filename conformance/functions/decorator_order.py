# Decorators are evaluated from the top, and applied from the bottom.
# level: language
# needs:
# exercises: codegen_apply_decorators
# since:
def deco(name):
    print("evaluate", name)
    return lambda f: print("apply", name) or f
@deco("a")
@[deco][0]("b")
def f(x=print("default")):
    pass
