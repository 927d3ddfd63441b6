# A special method can be any descriptor.
# level: language
# needs:
# exercises: lookup_maybe_method
# since:
class C:
    @property
    def __getitem__(self):
        return "abc".__getitem__
print(C()[1])
