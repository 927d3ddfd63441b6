# A special method that is not a descriptor is called without self.
# level: language
# needs:
# exercises: lookup_maybe_method
# since:
class C:
    __len__ = int
    __getitem__ = list
print(len(C()), C()["ab"])
