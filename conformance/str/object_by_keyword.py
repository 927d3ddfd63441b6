# The arguments of str() can be named.
# level: language
# needs:
# exercises: unicode_new_impl
# since:
print(str(object=12), str(errors="strict", object=b"hi", encoding="ascii"))
