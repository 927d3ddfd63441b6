# A decorator's expression is evaluated before the defaults.
# level: language
# needs:
# exercises: codegen_decorators
# since:
def make():
    print("decorator")
    return id
@make()
def f(a=print("default")):
    pass
