# A reversed iterator ends if the table is rebuilt smaller.
# level: detail
# needs: del, builtin dict, builtin list, builtin range, builtin reversed
# exercises: dictreviter_iter_lock_held
# since: 3.13
d = dict.fromkeys(range(10))
for n in range(9):
    del d[n]
it = reversed(d)
d.clear()
d["a"] = 0
print(list(it))
