# An exception takes attributes of its own.
# level: language
# needs:
# exercises: BaseException_getset
# since:
e = KeyError()
e.extra = 1
print(e.__dict__)
