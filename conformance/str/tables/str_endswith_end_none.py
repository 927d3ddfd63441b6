# `str.endswith` accepts None as its end.
# level: language
# needs:
# exercises: unicode_endswith_impl
# since: 3.9
print("ab".endswith("a", 0, None))
