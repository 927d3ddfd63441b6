# A default is made when the function is.
# level: language
# needs: functions, default-arguments
# exercises: codegen_default_arguments
# since: 3.9
def f(items=[]):
    items.append(1)
    return items
f()
print(f(), f.__defaults__)
