# A module can take a subclass of the module type as its class.
# level: language
# needs: functions, classes, inheritance, import sys, builtin type
# exercises: object_set_class
# since: 3.9
import sys
class Callable(type(sys)):
    def __call__(self):
        return self.__name__
m = type(sys)("m")
m.__class__ = Callable
print(m())
