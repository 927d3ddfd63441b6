# The count can be named.
# level: language
# needs: keyword-arguments
# exercises: unicode_replace_impl
# since: 3.13
print("aaa".replace("a", "b", count=1))
