# A class checks what is done to __annotate__ and __annotations__.
# level: detail
# needs: del, classes, exceptions, builtin AttributeError, builtin TypeError, builtin int, builtin str
# exercises: type_set_annotate
# since: 3.14
class C:
    pass
try:
    del C.__annotate__
except TypeError as e:
    print(e)
try:
    C.__annotate__ = 1
except TypeError as e:
    print(e)
try:
    del C.__annotations__
except AttributeError as e:
    print(e)
try:
    int.__annotate__
except AttributeError as e:
    print(e)
C.__annotate__ = str
try:
    C.__annotations__
except TypeError as e:
    print(e)
