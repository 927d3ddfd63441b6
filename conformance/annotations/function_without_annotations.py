# A function without annotations has an empty dict that persists.
# level: language
# needs:
# exercises: func_get_annotation_dict
# since:
def f():
    pass
f.__annotations__["x"] = 1
print(f.__annotations__)
