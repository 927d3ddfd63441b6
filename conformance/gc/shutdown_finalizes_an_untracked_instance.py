# An instance that the collector does not track is finalised at exit, by a method that its class gained late.
# level: detail
# needs: lambda, default-arguments, classes, slots, finalizers
# exercises: finalize_modules, slot_tp_finalize
# since: 3.9
class Late:
    __slots__ = ()


instance = (Late(),)
Late.__del__ = lambda self, print=print: print("finalised")
