# An in-place change through a property still calls the setter.
# level: language
# needs:
# exercises: codegen_augassign
# since:
class C:
    items = []
    p = property(lambda self: self.items, lambda self, v: print("set", v))
C().p += [1]
