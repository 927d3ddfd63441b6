# The separator and the limit can be named.
# level: language
# needs: keyword-arguments
# exercises: unicode_split_impl
# since: 3.9
print("a b c".split(maxsplit=1), "a-b-c".rsplit(maxsplit=1, sep="-"))
