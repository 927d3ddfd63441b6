# __annotate__ must return a dict.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin str
# exercises: func_get_annotation_dict
# since: 3.14
def f():
    pass
class C:
    pass
for thing in f, C:
    thing.__annotate__ = str
    try:
        thing.__annotations__
    except TypeError:
        print("TypeError")
