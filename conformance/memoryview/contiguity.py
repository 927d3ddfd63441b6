# A view with gaps or in reverse is not contiguous.
# level: language
# needs: bytes, slices, builtin memoryview
# exercises: init_flags
# since: 3.9
m = memoryview(b"abcd")
print(m[1:].contiguous, m[::2].c_contiguous, m[::-1].f_contiguous, m.f_contiguous)
