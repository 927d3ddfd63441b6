# __del__ is looked up on the class when the object dies.
# level: detail
# needs: lambda, del, classes, finalizers
# exercises: slot_tp_finalize
# since: 3.9
class Plain:
    pass


a = Plain()
b = Plain()
a.__del__ = print
del a
Plain.__del__ = lambda self: print("del")
del b
