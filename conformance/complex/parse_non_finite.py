# Either part may be infinite or NaN.
# level: language
# needs: builtin complex
# exercises: complex_from_string_inner
# since: 3.9
print(complex("inf-nanj"), complex("-infinityj"), complex("1e999+1j"))
