# A generic alias prints classes by name, lists by item and anything else by repr.
# level: detail
# needs: call-unpacking, classes, builtin int, builtin len, builtin list, builtin tuple
# exercises: ga_repr_items_list
# since: 3.12
class Outer:
    class C:
        pass
print(list[Outer.C], list[[int, "s"], []], list[None, ..., 1], list[len], list[(1, 2),], *tuple[int])
