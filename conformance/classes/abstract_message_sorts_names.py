# Abstract methods are listed sorted, in the singular or plural.
# level: detail
# needs: del, classes, exceptions, builtin AttributeError, builtin TypeError, builtin type
# exercises: object_new
# since: 3.12
class C:
    pass
try:
    C.__abstractmethods__
except AttributeError as e:
    print(e)
for C.__abstractmethods__ in ["m"], ["z", "a"]:
    try:
        C()
    except TypeError as e:
        print(e)
del C.__abstractmethods__
try:
    del C.__abstractmethods__
except AttributeError as e:
    print(e)
print(type(C()).__name__)
