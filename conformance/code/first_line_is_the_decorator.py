# co_firstlineno of a decorated function is the decorator's line.
# level: language
# needs: functions, decorators, code-objects
# exercises: codegen_function
# since: 3.9
def keep(f):
    return f
@keep
def g():
    pass
print(g.__code__.co_firstlineno - keep.__code__.co_firstlineno)
