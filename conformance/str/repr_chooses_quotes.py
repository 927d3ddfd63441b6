# repr uses double quotes only to avoid escaping a single one.
# level: language
# needs: builtin repr
# exercises: unicode_repr
# since: 3.9
print(repr("a"), repr("'"), repr('"'), repr("'\""))
