# A special method that is not a descriptor is called without self.
# level: language
# needs: classes, builtin int, builtin len, builtin list
# exercises: lookup_maybe_method
# since: 3.9
class C:
    __len__ = int
    __getitem__ = list
print(len(C()), C()["ab"])
