# object.__subclasshook__ declines.
# level: language
# needs: builtin NotImplemented, builtin int, builtin object
# exercises: object_subclasshook
# since: 3.9
print(object.__subclasshook__(int) is NotImplemented)
