# __del__ is looked up on the class when the object dies.
# level: detail
# needs:
# exercises: slot_tp_finalize
# since:
class Plain:
    pass


a = Plain()
b = Plain()
a.__del__ = print
del a
Plain.__del__ = lambda self: print("del")
del b
