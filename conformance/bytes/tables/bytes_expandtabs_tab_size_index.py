# `bytes.expandtabs` accepts an object with `__index__` as its tab size.
# level: language
# needs: functions, classes, bytes
# exercises: stringlib_expandtabs_impl
# since: 3.9
class Index:
    def __index__(self):
        return 3
print(b"a\tb".expandtabs(Index()))
