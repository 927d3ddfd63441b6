# When the class given to throw cannot be called, the generator gets that error, without a note.
# level: detail
# needs: functions, classes, inheritance, exceptions, generators, builtin Exception, builtin KeyError, builtin hasattr, builtin next, builtin repr
# exercises: _PyErr_NormalizeException
# since: 3.9
class Broken(Exception):
    def __init__(self):
        raise KeyError("init")
def catcher():
    try:
        yield
    except KeyError as error:
        yield repr(error), hasattr(error, "__notes__")
generator = catcher()
next(generator)
print(generator.throw(Broken))
