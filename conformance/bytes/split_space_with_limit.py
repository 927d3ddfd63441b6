# The unsplit rest keeps its far white space.
# level: language
# needs: keyword-arguments, bytes
# exercises: bytes_split_impl
# since: 3.9
print(b" a b c ".split(None, 1), b" a b c ".rsplit(maxsplit=1))
