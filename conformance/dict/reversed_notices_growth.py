# A reversed iterator also notices a change of size.
# level: detail
# needs: exceptions, builtin RuntimeError, builtin next, builtin reversed
# exercises: dictreviter_iter_lock_held
# since: 3.9
d = {1: 0}
it = reversed(d)
d[2] = 0
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
