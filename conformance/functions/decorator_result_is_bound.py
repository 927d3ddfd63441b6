# The name gets whatever the decorator returns.
# level: language
# needs:
# exercises: codegen_apply_decorators
# since:
def five(f):
    return 5
@five
def g():
    pass
print(g)
