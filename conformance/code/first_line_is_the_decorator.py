# co_firstlineno of a decorated function is the decorator's line.
# level: language
# needs:
# exercises: codegen_function
# since:
def keep(f):
    return f
@keep
def g():
    pass
print(g.__code__.co_firstlineno - keep.__code__.co_firstlineno)
