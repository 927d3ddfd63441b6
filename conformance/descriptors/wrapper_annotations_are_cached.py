# A wrapper copies __annotations__ on first use, and can set and delete its copy.
# level: detail
# needs: functions, del, exceptions, annotations, builtin AttributeError, builtin classmethod, builtin staticmethod
# exercises: descriptor_get_wrapped_attribute
# since: 3.14
def f(a: 1):
    pass
for w in classmethod(f), staticmethod(f):
    try:
        del w.__annotations__
    except AttributeError as e:
        print(e)
    print(w.__annotations__, "__annotations__" in w.__dict__, w.__annotate__ is f.__annotate__)
    w.__annotations__ = w.__annotate__ = None
    print(w.__annotations__, f.__annotations__)
    del w.__annotate__
