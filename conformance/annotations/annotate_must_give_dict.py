# __annotate__ must return a dict.
# level: language
# needs:
# exercises: func_get_annotation_dict
# since:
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
