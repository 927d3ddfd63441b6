# A copy of an instance's __dict__ shares its keys, until popitem or a key that is no string ends that.
# level: detail
# needs: classes, builtin dict
# exercises: insertion_resize, dict_popitem_impl, copy_lock_held
# since: 3.13
class C:
    pass
c = C()
c.a = c.b = 0
popped, mixed = c.__dict__.copy(), c.__dict__.copy()
print(popped.__sizeof__(), dict(popped).__sizeof__())
popped.popitem()
mixed[1] = 0
print(popped.__sizeof__(), mixed.__sizeof__())
