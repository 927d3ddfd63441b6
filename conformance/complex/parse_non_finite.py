# Either part may be infinite or NaN.
# level: language
# needs:
# exercises: complex_from_string_inner
# since:
print(complex("inf-nanj"), complex("-infinityj"), complex("1e999+1j"))
