# pop on an empty dict does not hash its key.
# level: detail
# needs:
# exercises: pop_lock_held
# since:
print({}.pop([], "default"))
try:
    {}.pop([])
except KeyError as e:
    print(e)
