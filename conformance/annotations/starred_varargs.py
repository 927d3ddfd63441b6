# *args may have a starred annotation, which takes the one item.
# level: language
# needs:
# exercises: codegen_argannotation
# since:
def f(*args: *[7]):
    pass
print(f.__annotations__)
