# staticmethod, classmethod, partial and TypeVar let go of their attributes after what they hold.
# level: detail
# needs: functions, lambda, keyword-arguments, del, classes, finalizers, import functools, import typing, builtin classmethod, builtin staticmethod
# exercises: sm_dealloc, cm_dealloc, partial_clear, typevar_dealloc
# since: 3.13
import functools, typing
class Loud:
    def __init__(self, name):
        self.name = name
    def __call__(self):
        pass
    def __del__(self):
        print(self.name)
for make in staticmethod, classmethod, functools.partial, lambda it: typing.TypeVar("T", default=it):
    wrapper = make(Loud("held"))
    wrapper.attribute = Loud("attribute")
    del wrapper
