# str() is empty, even when an encoding is named.
# level: language
# needs:
# exercises: unicode_new_impl
# since:
print([str(), str(encoding="ascii"), str(errors="ignore")])
