# An exception takes attributes of its own.
# level: language
# needs: builtin KeyError
# exercises: BaseException_getset
# since: 3.9
e = KeyError()
e.extra = 1
print(e.__dict__)
