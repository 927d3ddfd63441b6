# Where C calls a method through a format string, an attribute that cannot be called has a message of its own.
# level: detail
# needs: classes, inheritance, exceptions, except-star, builtin ExceptionGroup, builtin TypeError, builtin ValueError
# exercises: callmethod
# since: 3.11
class Group(ExceptionGroup):
    derive = 1
try:
    Group("g", [ValueError(), TypeError()]).split(ValueError)
except TypeError as error:
    print(error)
class Unsplittable(ExceptionGroup):
    split = "text"
try:
    try:
        raise Unsplittable("g", [ValueError(), TypeError()])
    except* ValueError:
        pass
except TypeError as error:
    print(error)
