# Annotations are evaluated when first read, and once.
# level: language
# needs: functions, annotations
# exercises: func_get_annotation_dict
# since: 3.14
def f(a: print("evaluated")):
    pass
print("defined")
print(f.__annotations__ is f.__annotations__)
