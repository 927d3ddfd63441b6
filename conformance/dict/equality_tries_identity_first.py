# A value that is unequal to itself does not make dicts unequal.
# level: language
# needs: builtin float
# exercises: dict_equal_lock_held
# since: 3.9
NAN = float("nan")
print({1: NAN} == {1: NAN})
