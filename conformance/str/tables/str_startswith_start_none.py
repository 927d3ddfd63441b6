# `str.startswith` accepts None as its start.
# level: language
# needs:
# exercises: unicode_startswith_impl
# since:
print("ab".startswith("b", None))
