# In a function, a variable's annotation is never evaluated.
# level: language
# needs: functions, annotations
# exercises: codegen_annassign
# since: 3.9
def f():
    x: missing = 1
    return x
print(f(), f.__annotations__)
