# No keyword is reserved by dict() or update.
# level: language
# needs:
# exercises: dict_vectorcall
# since:
d = dict(self=1, iterable=2)
d.update(other=3, self=4)
print(d)
