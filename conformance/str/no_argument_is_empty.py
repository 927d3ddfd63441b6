# str() is empty, even when an encoding is named.
# level: language
# needs: keyword-arguments, builtin str
# exercises: unicode_new_impl
# since: 3.9
print([str(), str(encoding="ascii"), str(errors="ignore")])
