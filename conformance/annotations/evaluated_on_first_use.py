# Annotations are evaluated when first read, and once.
# level: language
# needs:
# exercises: func_get_annotation_dict
# since:
def f(a: print("evaluated")):
    pass
print("defined")
print(f.__annotations__ is f.__annotations__)
