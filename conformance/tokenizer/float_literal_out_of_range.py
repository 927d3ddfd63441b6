# A float literal too large is infinity, and one too small is zero.
# level: language
# needs: floats, complex
# exercises: parsenumber_raw
# since: 3.9
print(1e999, 1e-999, 1e999j)
