# pop on an empty dict does not hash its key.
# level: detail
# needs: exceptions, builtin KeyError
# exercises: pop_lock_held
# since: 3.9
print({}.pop([], "default"))
try:
    {}.pop([])
except KeyError as e:
    print(e)
