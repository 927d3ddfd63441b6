# A value that is unequal to itself does not make dicts unequal.
# level: language
# needs:
# exercises: dict_equal_lock_held
# since:
NAN = float("nan")
print({1: NAN} == {1: NAN})
