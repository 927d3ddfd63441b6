# object.__subclasshook__ declines.
# level: language
# needs:
# exercises: object_subclasshook
# since:
print(object.__subclasshook__(int) is NotImplemented)
