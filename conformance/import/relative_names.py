# A relative import takes its package from __package__, then __spec__, then __name__.
# level: detail
# needs: classes, exceptions, import warnings, builtin Exception, builtin __import__, builtin type
# exercises: resolve_name
# since: 3.12
import warnings

warnings.simplefilter("error")


class Spec:
    parent = "other"


for namespace, level in [
    (None, 1), ([], 1), ({"__package__": 3}, 1), ({"__package__": ""}, 1),
    ({"__package__": "a.b"}, 3), ({"__package__": "a", "__spec__": Spec}, 1),
    ({"__spec__": Spec}, 1), ({"__name__": "a.b"}, 1), ({}, -1),
]:
    try:
        __import__("x", namespace, None, (), level)
    except Exception as error:
        print(type(error).__name__, error)
