# The unsplit rest keeps its far white space.
# level: language
# needs:
# exercises: bytes_split_impl
# since:
print(b" a b c ".split(None, 1), b" a b c ".rsplit(maxsplit=1))
