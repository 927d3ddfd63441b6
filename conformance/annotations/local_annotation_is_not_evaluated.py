# In a function, a variable's annotation is never evaluated.
# level: language
# needs:
# exercises: codegen_annassign
# since:
def f():
    x: missing = 1
    return x
print(f(), f.__annotations__)
