# `str.startswith` accepts None as its start.
# level: language
# needs:
# exercises: unicode_startswith_impl
# since: 3.9
print("ab".startswith("b", None))
