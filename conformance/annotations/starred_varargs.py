# *args may have a starred annotation, which takes the one item.
# level: language
# needs: functions, variadic-parameters, annotations
# exercises: codegen_argannotation
# since: 3.11
def f(*args: *[7]):
    pass
print(f.__annotations__)
