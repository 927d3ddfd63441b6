# A default is made when the function is.
# level: language
# needs:
# exercises: codegen_default_arguments
# since:
def f(items=[]):
    items.append(1)
    return items
f()
print(f(), f.__defaults__)
