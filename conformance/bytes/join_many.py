# join takes more items than fit a small buffer, from an iterator.
# level: language
# needs:
# exercises: bytes_join
# since:
print(b", ".join(iter([b"a", b""] * 8)))
