# An annotation may name something defined later, and a failed read can be tried again.
# level: language
# needs: functions, exceptions, annotations, builtin NameError
# exercises: func_get_annotation_dict
# since: 3.14
def f(a: later):
    pass
try:
    f.__annotations__
except NameError:
    print("NameError")
later = 1
print(f.__annotations__)
