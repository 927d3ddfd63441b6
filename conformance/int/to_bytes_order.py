# to_bytes pads to the length in either byte order.
# level: language
# needs:
# exercises: int_to_bytes_impl
# since: 3.9
print((258).to_bytes(3, "big"), (258).to_bytes(3, "little"))
