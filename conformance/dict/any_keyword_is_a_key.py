# No keyword is reserved by dict() or update.
# level: language
# needs: keyword-arguments, builtin dict
# exercises: dict_vectorcall
# since: 3.9
d = dict(self=1, iterable=2)
d.update(other=3, self=4)
print(d)
