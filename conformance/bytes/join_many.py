# join takes more items than fit a small buffer, from an iterator.
# level: language
# needs: bytes, builtin iter
# exercises: bytes_join
# since: 3.9
print(b", ".join(iter([b"a", b""] * 8)))
