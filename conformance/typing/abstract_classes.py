# Registering a class invalidates what was remembered about it.
# level: detail
# needs: functions, decorators, classes, inheritance, exceptions, import abc, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: _abc__abc_subclasscheck_impl
# since: 3.12
from abc import ABC, abstractmethod
class Shape(ABC):
    @abstractmethod
    def area(self): ...
for source in r"""
Shape()
isinstance(1, Shape)
Shape.register(int)
isinstance(True, Shape)
Shape.register(ABC)
Shape.register(1)
issubclass(1, Shape)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
