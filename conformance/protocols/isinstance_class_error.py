# isinstance lets out an error from __class__, which it reads only if the type fails.
# level: detail
# needs:
# exercises: object_isinstance
# since:
class C:
    @property
    def __class__(self):
        raise KeyError("class")
print(isinstance(C(), C))
try:
    isinstance(C(), int)
except KeyError as e:
    print(e)
