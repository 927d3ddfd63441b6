# A reversed iterator also notices a change of size.
# level: language
# needs:
# exercises: dictreviter_iter_lock_held
# since:
d = {1: 0}
it = reversed(d)
d[2] = 0
try:
    next(it)
except RuntimeError:
    print("RuntimeError")
