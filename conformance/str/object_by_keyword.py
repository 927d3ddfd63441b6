# The arguments of str() can be named.
# level: language
# needs: keyword-arguments, bytes, builtin str
# exercises: unicode_new_impl
# since: 3.9
print(str(object=12), str(errors="strict", object=b"hi", encoding="ascii"))
