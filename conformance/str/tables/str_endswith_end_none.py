# `str.endswith` accepts None as its end.
# level: language
# needs:
# exercises: unicode_endswith_impl
# since:
print("ab".endswith("a", 0, None))
