# A class keeps its annotations under private keys.
# level: detail
# needs: functions, classes, comprehensions, annotations, builtin int
# exercises: type_get_annotations
# since: 3.14
class C:
    x: int
def keys():
    print([k for k in C.__dict__ if "annot" in k])
keys()
C.__annotations__
keys()
C.__annotations__ = {}
keys()
