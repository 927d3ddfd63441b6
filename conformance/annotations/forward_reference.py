# An annotation may name something defined later, and a failed read can be tried again.
# level: language
# needs:
# exercises: func_get_annotation_dict
# since:
def f(a: later):
    pass
try:
    f.__annotations__
except NameError:
    print("NameError")
later = 1
print(f.__annotations__)
