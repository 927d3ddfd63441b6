# An in-place change through a property still calls the setter.
# level: language
# needs: lambda, classes, builtin property
# exercises: codegen_augassign
# since: 3.9
class C:
    items = []
    p = property(lambda self: self.items, lambda self, v: print("set", v))
C().p += [1]
