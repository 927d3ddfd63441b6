# A subclass of list can add slots beside its items.
# level: language
# needs: classes, inheritance, slots, builtin list
# exercises: type_new_descriptors
# since: 3.9
class L(list):
    __slots__ = ("tag",)
x = L([1])
x.tag = "t"
x.append(2)
print(x, x.tag)
