# The name gets whatever the decorator returns.
# level: language
# needs: functions, decorators
# exercises: codegen_apply_decorators
# since: 3.9
def five(f):
    return 5
@five
def g():
    pass
print(g)
