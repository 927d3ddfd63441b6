# A function without annotations has an empty dict that persists.
# level: language
# needs: functions
# exercises: func_get_annotation_dict
# since: 3.9
def f():
    pass
f.__annotations__["x"] = 1
print(f.__annotations__)
