# A float literal too large is infinity, and one too small is zero.
# level: language
# needs:
# exercises: parsenumber_raw
# since:
print(1e999, 1e-999, 1e999j)
