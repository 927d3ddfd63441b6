# repr uses double quotes only to avoid escaping a single one.
# level: language
# needs:
# exercises: unicode_repr
# since:
print(repr("a"), repr("'"), repr('"'), repr("'\""))
