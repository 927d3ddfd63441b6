# An iterator over an instance's __dict__ skips a key when an earlier one is deleted and another added.
# level: detail
# needs: del, classes, builtin iter, builtin list, builtin next
# exercises: delete_index_from_values, dictiter_iternextkey_lock_held
# since: 3.11
class C:
    pass
c = C()
c.a = c.b = c.c = 0
names = iter(c.__dict__)
print(next(names))
del c.a
c.d = 0
print(list(names))
